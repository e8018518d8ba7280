pack: openshift-ansible
title: problem during install
kind: failure
versions: {ansible: 2.6.5, installer: 3.11.43, release: '3.11', os: centos 7.5}
failure: {task: 'Install node, clients, and conntrack packages', message: null}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: [error_output]
secrets: []
