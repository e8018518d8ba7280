pack: openshift-ansible
title: install started from a wrapper playbook fails
kind: failure
versions: {ansible: 2.6.5, installer: 3.11.43, release: '3.11', os: rhel 7.5}
failure: {task: 'Install node, clients, and conntrack packages', message: No package matching 'atomic-openshift-node-3.11*' found}
inventory: null
missing: [inventory]
secrets: []
