pack: openshift-ansible
title: byo playbook stops when it starts the node
kind: failure
versions: {ansible: 1.9.4, installer: null, release: null, os: centos 7.1}
failure: {task: Start and enable node, message: Job for origin-node.service failed}
inventory: null
missing: [installer_version, inventory]
secrets: []
