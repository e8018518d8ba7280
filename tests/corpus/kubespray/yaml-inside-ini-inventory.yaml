pack: kubespray
title: Inventory is not read after I added the load balancer settings
kind: failure
versions: {ansible: 2.16.14, installer: 2.27.0, release: null, os: ubuntu 22.04}
failure: {task: null, message: 'key=value, got: loadbalancer_apiserver:'}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
