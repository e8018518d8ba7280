pack: kubespray
title: containerd is not installed on my nodes
kind: failure
versions: {ansible: 2.12.5, installer: 2.22.1, release: null, os: linuxmint 21.1}
failure: {task: Stop if unknown OS, message: is not a known OS}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
