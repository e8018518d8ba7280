pack: openshift-ansible
title: install does not finish
kind: failure
versions: {ansible: 2.6.5, installer: 3.11.43, release: '3.11', os: centos 7.5}
failure: {task: Verify that TSB is running, message: 'Status code was 500 and not [200]'}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
