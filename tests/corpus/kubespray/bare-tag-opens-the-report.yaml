pack: kubespray
title: With flannel, the worker has no etcd ca.pem
kind: failure
versions: {ansible: 2.12.5, installer: 2.20.0, release: null, os: ubuntu 20.04}
failure: {task: Gen_certs | add CA to trusted CA dir, message: Source /etc/ssl/etcd/ssl/ca.pem not found}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 1}
missing: []
secrets: []
