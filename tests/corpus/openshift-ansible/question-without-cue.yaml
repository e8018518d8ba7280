pack: openshift-ansible
title: Separate etcd hosts for a small cluster
kind: question
versions: {ansible: null, installer: null, release: null, os: null}
failure: null
inventory: null
missing: []
secrets: []
