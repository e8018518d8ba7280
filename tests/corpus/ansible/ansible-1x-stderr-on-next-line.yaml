pack: ansible
title: monitor keyring step fails
kind: failure
versions: {ansible: 1.9.2, installer: null, release: null, os: ubuntu 14.04}
failure: {task: create monitor initial keyring, message: can't decode key}
inventory: null
missing: []
secrets: []
