# kube-proxy.
- id: kube-proxy-never-created
  title: '`kubeadm init` stopped before it had created kube-proxy'
  symptoms:
    - pattern: (daemonsets(\.\w+)?|configmaps)\W+kube-proxy\W+not found
  applies:
    - not kube_proxy_replaced
    - not log is search('upgrade.cluster[.]ya?ml|upgrading')
  cause: >-
    Creating kube-proxy is that command's last step. After a failed first attempt, later runs skip `kubeadm init`, so
    its objects stay missing.
  check: sudo /usr/local/bin/kubectl -n kube-system get cm kube-proxy kubeadm-config
  where: on the first control plane node
  expect: '`kube-proxy` is missing, and perhaps both.'
  fix: >-
    On a cluster with nothing to keep, run `reset.yml` and then `cluster.yml`. If that fails in `kubeadm init`, that
    error is the real one.
  evidence: reporter-confirmed
  destructive: true
  warning: '`reset.yml` erases the whole cluster, with all data in etcd.'
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4600
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/control-plane/tasks/kubeadm-setup.yml
  examples:
    match:
      - |-
        TASK [Check current nodeselector for kube-proxy daemonset] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): daemonsets.apps \"kube-proxy\" not found"}
    reject:
      - |-
        kube_router_run_service_proxy: true
        TASK [Check current nodeselector for kube-proxy daemonset] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): daemonsets.apps \"kube-proxy\" not found"}

- id: kube-proxy-patched-after-removal
  title: Kubespray patches kube-proxy although your network plugin replaces it
  symptoms:
    - pattern: (daemonsets(\.\w+)?|configmaps)\W+kube-proxy\W+not found
  applies:
    - kube_proxy_replaced
    - (installer is before('2.15')) | unless_false
  cause: Older releases deleted kube-proxy for such plugins, but the next run still expected it.
  fix: >-
    Use Kubespray v2.15.0 or later, which neither creates nor patches it then. If you deleted kube-proxy yourself, also
    set `kube_proxy_remove: true`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4801
    - https://github.com/kubernetes-sigs/kubespray/pull/5554
    - https://github.com/kubernetes-sigs/kubespray/pull/6512
  examples:
    match:
      - |-
        kube_router_run_service_proxy: true
        TASK [Check current nodeselector for kube-proxy daemonset] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): daemonsets.apps \"kube-proxy\" not found"}
    reject:
      - |-
        TASK [Check current nodeselector for kube-proxy daemonset] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): daemonsets.apps \"kube-proxy\" not found"}

- id: kube-proxy-points-at-first-node
  title: kube-proxy is left pointing at the first control plane node
  symptoms:
    - pattern: kube-proxy[^.\n]*point\w* (to|at) the first|wrong api.?server (ip|address) for kube-proxy|kube-proxy (kubeconfig )?(api.?)?server[^.\n]* (is wrong|not set)
  applies: (installer is before('2.24')) | unless_false
  cause: >-
    kubeadm writes that address, and Kubespray then replaces it. Before 2.15 the step was often skipped, above all in
    upgrades, and before 2.24 it left out an external load balancer.
  check: 'sudo /usr/local/bin/kubectl -n kube-system get cm kube-proxy -o yaml | grep server:'
  where: on a control plane node
  expect: It names one node, and not `127.0.0.1` or your load balancer.
  fix: >-
    Use Kubespray v2.24.0 or later, or v2.15.0 with the local proxy. Until then, correct `server:` in the `kube-proxy`
    ConfigMap and restart its pods.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5520
    - https://github.com/kubernetes-sigs/kubespray/pull/5524
    - https://github.com/kubernetes-sigs/kubespray/pull/7145
    - https://github.com/kubernetes-sigs/kubespray/issues/6924
    - https://github.com/kubernetes-sigs/kubespray/pull/10490
  examples:
    match:
      - After the upgrade, the kube-proxy ConfigMap is pointing to the first master.
    reject:
      - |-
        Kubespray version: v2.26.0
        The kube-proxy ConfigMap is pointing to the first master.

- id: kube-proxy-returns-on-upgrade
  title: The upgrade installs kube-proxy although you had left it out
  symptoms:
    - pattern: kube-proxy.{0,30}(re-?(installed|created|deployed|appear)|is back|comes? back|came back)|re-?(installs|creates|deploys) kube-proxy
  applies:
    - (installer is since('2.27') and installer is before('2.28.1')) | unless_false
    - log is search('upgrad')
  cause: Kubespray skipped that phase in `kubeadm init`, but not in `kubeadm upgrade`.
  fix: Use Kubespray v2.29.0 or later for the next upgrade, and delete the `kube-proxy` DaemonSet now.
  disruption: Delete it only if your network plugin handles services.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12306
  examples:
    match:
      - We use Cilium in its place, but kube-proxy is reinstalled by the upgrade.
    reject:
      - |-
        Kubespray version: v2.30.0
        kube-proxy is reinstalled by the upgrade.
