pack: kubespray
title: Token task says kubeadm is not found
modelled_on: null
kind: failure
versions: {ansible: 2.16.14, installer: 2.27.0, release: null, os: ubuntu 22.04}
failure: {task: Create kubeadm token for joining nodes with 24h expiration (default), message: "No such file or directory: b'/opt/k8s/bin/kubeadm'"}
inventory: null
missing: [inventory]
secrets: []
wrong:
  offered: [kubeadm-state-from-earlier-attempt, kubeadm-init-endpoint-unreachable]
  says: ["clusterDNS", "did not answer in time", "reset.yml"]
why_wrong: "The kubeadm program is not at that path, so the API server was never asked, and the cluster is healthy and in use: reset.yml would erase it for nothing."
