pack: openshift-ansible
title: prerequisites cannot install Docker
kind: failure
versions: {ansible: 2.6.5, installer: null, release: null, os: centos 7.5}
failure: {task: Install Docker, message: No package matching 'docker' found}
inventory: {masters: 1, etcd: 1, nodes: 2}
missing: [installer_version]
secrets: []
