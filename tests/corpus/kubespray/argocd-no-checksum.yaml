pack: kubespray
title: Argo CD add-on fails at the download step on 2.28.0
modelled_on: https://github.com/kubernetes-sigs/kubespray/issues/12466
kind: failure
versions: {ansible: 2.16.14, installer: 2.28.0, release: null, os: ubuntu 24}
failure: {task: Download_file | Download item, message: "'dict object' has no attribute 'checksum'"}
inventory: {kube_control_plane: 1, etcd: 1, kube_node: 2}
missing: []
secrets: []
wrong:
  offered: [download-site-unreachable]
  says: ["unsafe_show_logs"]
why_wrong: "The error is in full view and is an undefined variable, raised before any request is sent."
