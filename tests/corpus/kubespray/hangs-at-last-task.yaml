pack: kubespray
title: cluster.yml hangs
kind: failure
versions: {ansible: 2.14.11, installer: 2.23.1, release: null, os: debian 12}
failure: {task: Join to cluster, message: null}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
