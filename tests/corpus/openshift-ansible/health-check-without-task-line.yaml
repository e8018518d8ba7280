pack: openshift-ansible
title: checks fail before the install
kind: failure
versions: {ansible: 2.6.5, installer: 3.11.43, release: '3.11', os: centos 7.5}
failure: {task: null, message: Available memory (3.7 GiB) is too far below}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
