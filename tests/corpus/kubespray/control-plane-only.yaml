pack: kubespray
title: Verify step rejects a cluster that has no workers yet
modelled_on: https://github.com/kubernetes-sigs/kubespray/issues/11245
kind: failure
versions: {ansible: 2.16.7, installer: 2.25.0, release: null, os: rocky 9.3}
failure: {task: Stop if either kube_control_plane or kube_node group is empty, message: Assertion failed}
inventory: {kube_control_plane: 3, etcd: 3, kube_node: 0}
missing: []
secrets: []
wrong:
  likely: [legacy-group-names]
  says: ["Rename `kube-master`"]
why_wrong: "The inventory already uses the new group names, the kube_control_plane item passes, and the reporter says that kube_node is empty on purpose."
