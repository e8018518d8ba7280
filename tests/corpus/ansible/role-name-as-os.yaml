pack: ansible
title: run stops while installing packages
kind: failure
versions: {ansible: 1.9.4, installer: null, release: null, os: null}
failure: {task: start the service, message: 'no service or tool found for: app'}
inventory: null
missing: []
secrets: []
