pack: openshift-ansible
title: registry does not roll out on Ceph storage
kind: failure
versions: {ansible: 2.6.5, installer: null, release: null, os: centos 7.5}
failure: {task: Poll for OpenShift pod deployment success, message: did not complete}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: [installer_version]
secrets: []
