pack: openshift-ansible
title: master does not start
kind: failure
versions: {ansible: 2.4.2.0, installer: 7c1e94b, release: null, os: centos 7.4}
failure: {task: Start and enable master api on first master, message: Unable to start service origin-master-api}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: []
secrets: []
