pack: kubespray
title: Image download fails, crictl is not there
modelled_on: null
kind: failure
versions: {ansible: 2.16.14, installer: 2.27.0, release: null, os: rocky 9}
failure: {task: Download_container | Download image if required, message: "No such file or directory: b'/usr/local/bin/crictl'"}
inventory: null
missing: [inventory]
secrets: []
wrong:
  says: ["crictl pull IMAGE", "container runtime could not pull an image"]
why_wrong: "The error says that /usr/local/bin/crictl does not exist, so no pull was tried and the reporter cannot run that same program to find out more."
