pack: ansible
title: package step fails
kind: failure
versions: {ansible: 2.9.27, installer: null, release: null, os: rocky 8.6}
failure: {task: Install base packages, message: No package libselinux-python available.}
inventory: null
missing: []
secrets: []
