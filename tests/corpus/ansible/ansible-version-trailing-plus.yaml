pack: ansible
title: site.yml stops on the repository key
kind: failure
versions: {ansible: 2.9.6, installer: null, release: null, os: debian 10}
failure: {task: add the repository key, message: Failed to find required executable gpg}
inventory: null
missing: []
secrets: []
