pack: openshift-ansible
title: examples import fails
kind: failure
versions: {ansible: 2.1.0.0, installer: null, release: null, os: centos 7}
failure: {task: Remove old xpaas template files, message: image-streams does not exist}
inventory: null
missing: [installer_version, inventory]
secrets: []
