pack: kubespray
title: With flannel, the worker has no etcd ca.pem
modelled_on: null
kind: failure
versions: {ansible: 2.12.5, installer: 2.20.0, release: null, os: ubuntu 20.04}
failure: {task: Gen_certs | add CA to trusted CA dir, message: Source /etc/ssl/etcd/ssl/ca.pem not found}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 1}
missing: []
secrets: []
wrong:
  offered: [etcd-first-host-dropped-out]
why_wrong: "The only etcd host passes this very task and has no failure in the recap, and the command has no --limit; only the worker lacks the file."
