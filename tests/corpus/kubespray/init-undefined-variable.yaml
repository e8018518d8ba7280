pack: kubespray
title: kubeadm_init_phases_skip is undefined when the first master is initialised
modelled_on: null
kind: failure
versions: {ansible: 2.14.11, installer: 2.23.0, release: null, os: debian 12}
failure: {task: Kubeadm | Initialize first master, message: "'kubeadm_init_phases_skip' is undefined"}
inventory: null
missing: [inventory]
secrets: []
wrong:
  offered: [kubeadm-state-from-earlier-attempt, kubeadm-init-too-slow, kubeadm-init-endpoint-unreachable]
  says: ["clusterDNS", "did not answer in time", "reset.yml"]
why_wrong: "The task failed while Ansible filled in its arguments, so kubeadm never ran, nothing was waited for, and the paste holds no clusterDNS warning."
