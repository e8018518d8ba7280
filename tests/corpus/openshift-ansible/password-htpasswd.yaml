pack: openshift-ansible
title: console install fails
kind: failure
versions: {ansible: 2.6.5, installer: 3.11.43, release: '3.11', os: centos 7.5}
failure: {task: Report console errors, message: Console install failed}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
hidden: [Tq7vLm2xRw9]
