pack: openshift-ansible
title: install loops and then gives up
kind: failure
versions: {ansible: 2.6.5, installer: 3.11.43, release: '3.11', os: centos 7.5}
failure: {task: Wait for control plane pods to appear, message: null}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
