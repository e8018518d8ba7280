pack: openshift-ansible
title: config.yml does not get past the first play
kind: failure
versions: {ansible: 1.8.4, installer: null, release: null, os: centos 7.1}
failure: {task: null, message: become is not a legal parameter}
inventory: null
missing: [installer_version, inventory]
secrets: []
