pack: kubespray
title: Cilium install step fails
kind: failure
versions: {ansible: 2.16.14, installer: 2.28.0, release: null, os: ubuntu 24.04}
failure: {task: Cilium | Install, message: cannot re-use a name that is still in use}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
