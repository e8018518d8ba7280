pack: kubespray
title: Inventory doesn't match the cluster after I enlarged the pod range
modelled_on: https://github.com/kubernetes-sigs/kubespray/issues/10279
kind: failure
versions: {ansible: null, installer: null, release: null, os: null}
failure: {task: Check if inventory match current cluster configuration, message: "Your inventory doesn't match the current cluster configuration"}
inventory: null
missing: [ansible_version, installer_version, os, inventory]
secrets: []
wrong:
  likely: [calico-pool-differs-from-inventory]
  says: ["Calico's defaults changed"]
why_wrong: "The failing assertion is the one on the pool's cidr and the reporter changed kube_pods_subnet, so no default moved; pinning calico_pool_cidr to the live value would silence the guard and let the run go on with a pod range that Calico does not use."
