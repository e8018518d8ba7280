pack: kubespray
title: etcd never becomes healthy
kind: failure
versions: {ansible: 2.15.9, installer: 2.24.1, release: null, os: debian 12}
failure: {task: Configure | Wait for etcd cluster to be healthy, message: unhealthy cluster}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
