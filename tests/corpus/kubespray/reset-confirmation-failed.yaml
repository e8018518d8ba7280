pack: kubespray
title: reset.yml refuses although I answer yes
modelled_on: https://github.com/kubernetes-sigs/kubespray/issues/10287
kind: failure
versions: {ansible: null, installer: null, release: null, os: null}
failure: {task: Check confirmation, message: Reset confirmation failed}
inventory: null
missing: [ansible_version, installer_version, os, inventory]
secrets: []
wrong:
  likely: [confirmation-not-given]
  says: ["Type `yes` at the prompt"]
why_wrong: "The log shows the prompt answered with yes on a terminal, and the prompt task ending ok."
