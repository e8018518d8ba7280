pack: openshift-ansible
title: TASK [Verify API Server] hangs on 3.9
kind: failure
versions: {ansible: null, installer: null, release: '3.9', os: null}
failure: {task: Verify API Server, message: null}
inventory: null
missing: [ansible_version, installer_version, os, inventory, error_output, steps]
secrets: []
