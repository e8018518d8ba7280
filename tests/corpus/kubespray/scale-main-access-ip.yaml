pack: kubespray
title: scale.yml fails on main_access_ip since the dual-stack rework
modelled_on: https://github.com/kubernetes-sigs/kubespray/issues/11992
kind: failure
versions: {ansible: 2.16.14, installer: a51e7dd07, release: null, os: ubuntu 22.04}
failure: {task: Hosts | create hosts list from inventory, message: "has no attribute 'main_access_ip'"}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 1}
missing: []
secrets: []
wrong:
  offered: [limit-without-fact-cache]
why_wrong: "The command has no --limit, the recap shows every host reached, and main_access_ip is no gathered fact: a role sets it, and scale.yml runs that role on workers only."
