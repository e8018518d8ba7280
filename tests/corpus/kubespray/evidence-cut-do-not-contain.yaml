pack: kubespray
title: ip check fails on cloud machines
modelled_on: null
kind: failure
versions: {ansible: 2.16.14, installer: 2.27.0, release: null, os: ubuntu 24.04}
failure: {task: Stop if ip var does not match local ips, message: "do not contain '192.0.2.130'"}
inventory: null
missing: [inventory]
secrets: []
right: [ip-not-on-host]
wrong:
  says: ["`do not contain`"]
why_wrong: "The cause is right, but the quoted evidence is three words cut from the middle of the error, without either address, and tells the reporter nothing."
