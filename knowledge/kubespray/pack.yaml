name: kubespray
extends: ansible
source: kubernetes-sigs/kubespray
repositories: [kubespray]
recognised_by:
  - kubespray
  - kubeadm
  - kube_control_plane
  - kube_node
  - kube-node]
  - kube-master]
  - k8s_cluster
  - k8s-cluster
  - kube_network_plugin
  - kubernetes/preinstall
  - kubernetes/control-plane
  - container-engine/
  - network_plugin/
  - inventory/mycluster
  - upgrade-cluster.yml
requires: [error_output, steps, installer_version, ansible_version, os, inventory]
requests:
  installer_version:
    what: The Kubespray version
    how: "`git describe --tags --always` in your clone"
  # The hostvars dump that Kubespray's form suggests prints kubeadm_certificate_key, so we never ask for it.
  inventory:
    what: Your inventory file and the `group_vars` that you changed, **with passwords, keys and tokens removed**
