pack: openshift-ansible
title: console does not come up
kind: failure
versions: {ansible: 2.6.5, installer: 3.10.51, release: '3.10', os: centos 7.5}
failure: {task: Report console errors, message: Console install failed}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
