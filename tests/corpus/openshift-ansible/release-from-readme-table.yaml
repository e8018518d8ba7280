pack: openshift-ansible
title: which checkout goes with my hosts? install fails
kind: failure
versions: {ansible: 2.4.3.0, installer: null, release: null, os: centos 7.4}
failure: {task: fail, message: Package origin not found}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: [installer_version]
secrets: []
