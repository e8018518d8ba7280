pack: ansible
title: OSD preparation fails
kind: failure
versions: {ansible: null, installer: 4.0.2, release: null, os: centos 7.7}
failure: {task: use ceph-volume lvm batch to create bluestore osds, message: GPT headers found}
inventory: null
missing: []
secrets: []
