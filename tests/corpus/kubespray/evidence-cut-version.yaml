pack: kubespray
title: Run stops with a dict error after moving to 2.28
modelled_on: null
kind: failure
versions: {ansible: 2.16.14, installer: 2.28.0, release: "1.31", os: ubuntu 22.04}
failure: {task: Stop if some derived versions have a 'v' left at the start, message: "'dict object' has no attribute 'v1.31'"}
inventory: null
missing: [inventory]
secrets: []
right: [version-has-leading-v]
wrong:
  says: ["`has no attribute 'v1`"]
why_wrong: "The cause is right, but the quoted evidence stops in the middle of the version number, so it shows a value that the reporter never set."
