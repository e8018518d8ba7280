pack: openshift-ansible
title: undefined variable in the master role
kind: failure
versions: {ansible: 2.4.3.0, installer: 3.9.14, release: '3.9', os: centos 7.4}
failure: {task: Set master facts, message: has no attribute 'cluster_hostname'}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
