# Calico.
- id: calico-block-size-compared-as-text
  title: Before 2.18, Kubespray takes the block sizes `24` and `"24"` to differ
  symptoms:
    - message: Your inventory doesn't match the current cluster configuration
      pattern: 'assertion.{1,12}calico_pool_conf\.spec\.blockSize =='
  applies: (installer is before('2.18')) | unless_false
  hinted_by: log is search('-e.{1,40}(kube_network_node_prefix|calico_pool_blocksize)=')
  frequency: common
  cause: A value that is given with `-e name=value`, or in quotes, is text, while the pool's is a number.
  fix: Give the block size as a number in a YAML file, or use Kubespray v2.18.0 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/8120
  examples:
    match:
      - |-
        TASK [Check if inventory match current cluster configuration] ***
        fatal: [n1]: FAILED! => {"assertion": "calico_pool_conf.spec.blockSize == (calico_pool_blocksize)", "msg": "Your inventory doesn't match the current cluster configuration"}
    reject:
      - |-
        TASK [Check if inventory match current cluster configuration] ***
        fatal: [n1]: FAILED! => {"assertion": "calico_pool_conf.spec.blockSize | int == (calico_pool_blocksize | int)", "msg": "Your inventory doesn't match the current cluster configuration"}

- id: calico-pool-differs-from-inventory
  title: Calico's live IP pool has another block size or encapsulation than your inventory
  symptoms:
    - message: Your inventory doesn't match the current cluster configuration
    - task: Check if inventory match current cluster configuration
  applies: (not failure.assertion is search('spec[.]cidr')) | unless_false
  # Before 2.18 the block sizes were compared without a cast, so equal ones could fail too.
  confirmed_by: log is search('assertion.{1,12}calico_pool_conf[.]spec[.](blockSize ?[|]|ipipMode|vxlanMode)')
  because: The assertion that failed compares the pool's block size or encapsulation.
  frequency: common
  cause: >-
    Kubespray will not alter a live IP pool. Unless you changed the setting, a default moved: from IPIP to VXLAN in
    2.19, and the sample's block size from 24 to 26 in 2.20.
  check: sudo /usr/local/bin/calicoctl.sh get ippool default-pool -o yaml
  where: on the first control plane node
  expect: '`blockSize`, `ipipMode` or `vxlanMode` differs from your inventory.'
  fix: >-
    Set `calico_pool_blocksize`, `calico_ipip_mode` and `calico_vxlan_mode` to the values that the check shows. An IPIP
    pool also needs `calico_network_backend: bird`. To move to VXLAN on purpose, first migrate the pool as
    `docs/CNI/calico.md` describes.
  fix_for:
    - when: installer is before('2.18')
      fix: >-
        Set `calico_pool_blocksize`, `calico_ipip_mode` and `calico_vxlan_mode` to the values that the check shows. Give
        the block size as a number in a YAML file, because this release takes `"24"` and `24` to differ.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/8691
    - https://github.com/kubernetes-sigs/kubespray/issues/9382
    - https://github.com/kubernetes-sigs/kubespray/pull/6969
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md
    - https://github.com/kubernetes-sigs/kubespray/pull/8120
  examples:
    likely:
      - |-
        TASK [Check if inventory match current cluster configuration] ***
        fatal: [n1.example.test]: FAILED! => {"assertion": "not calico_pool_conf.spec.ipipMode is defined or calico_pool_conf.spec.ipipMode == calico_ipip_mode", "msg": "Your inventory doesn't match the current cluster configuration"}
    reject:
      - |-
        TASK [Check ipip and vxlan mode defined correctly] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Assertion failed"}
      - |-
        TASK [Check if inventory match current cluster configuration] ***
        fatal: [n1.example.test]: FAILED! => {"assertion": "calico_pool_conf.spec.cidr == kube_pods_subnet", "msg": "Your inventory doesn't match the current cluster configuration"}
    match:
      - |-
        TASK [Check if inventory match current cluster configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Your inventory doesn't match the current cluster configuration"}

- id: calico-two-encapsulations
  title: Calico has both IPIP and VXLAN turned on
  symptoms:
    - message: IP in IP and VXLAN mode is mutualy exclusive modes
      decisive: true
  cause: VXLAN is on by default from Kubespray 2.19, so turning on IPIP alone leaves both enabled.
  fix: >-
    For IPIP, also set `calico_vxlan_mode: Never` and `calico_network_backend: bird`. For VXLAN, set `calico_ipip_mode:
    Never`.
  disruption: On a running cluster, choose the mode that it already uses. A change interrupts traffic between pods.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md
  examples:
    explains:
      - |-
        TASK [Check ipip and vxlan mode if simultaneously enabled] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "IP in IP and VXLAN mode is mutualy exclusive modes"}
    reject:
      - |-
        TASK [Check calico network backend defined correctly] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "calico network backend is not 'bird', 'vxlan' or 'none'"}

- id: calico-node-not-started
  title: The `calico-node` pod has not started on that node
  symptoms:
    - task: Wait for calico kubeconfig to be created
    - message: Timeout when waiting for file /etc/cni/net.d/calico-kubeconfig
  cause: >-
    The pod's `install-cni` container writes `/etc/cni/net.d/calico-kubeconfig`. The node has not joined, is still
    pulling the image, or cannot reach the API server.
  check: sudo /usr/local/bin/kubectl -n kube-system get pods -l k8s-app=calico-node -o wide
  where: on the first control plane node
  expect: The node has no pod or it is stuck in `Init`, unless it was only slow to start.
  output_confirms: [{pattern: 'calico-node-\S+\s+0/1\s+(Init:|Pending)'}]
  fix: >-
    Read that pod's events and its `install-cni` log, or the node's kubelet journal if there is no pod, and repair what
    they show. On a slow network, raise `calico_kubeconfig_wait_timeout` (Kubespray 2.22 or later).
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/9994
    - https://github.com/kubernetes-sigs/kubespray/issues/7129
    - https://github.com/kubernetes-sigs/kubespray/issues/10421
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/install.yml
  examples:
    match:
      - |-
        TASK [Wait for calico kubeconfig to be created] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Timeout when waiting for file /etc/cni/net.d/calico-kubeconfig"}
    reject:
      - |-
        TASK [Flannel | Wait for flannel subnet.env file presence] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Timeout when waiting for file /run/flannel/subnet.env"}
    output_confirms: ['calico-node-7xk2p   0/1   Init:CrashLoopBackOff   6   9m   192.0.2.5   w1']
    output_neither: ['calico-node-7xk2p   1/1   Running   0   9m   192.0.2.5   w1']

- id: calico-detects-wrong-address
  title: Calico picked the wrong interface for the node's address
  symptoms:
    - pattern: Calico node \S+ is already using the IPv4 address
    - message: Couldn't autodetect an IPv4 address
  # A renamed node gives the same message, because Calico still has its address under the old name.
  applies: log is not search('\b(renam\w+ the (node|host)|(node|host) ?(name)?s? (was |were |have |has )?(renamed|changed?)\b)')
  cause: >-
    Calico found a bridge or virtual address that other nodes have too, or no address at all.
  fix: Set `calico_ip_auto_method`, for example to `"interface=eth.*"` or `"can-reach=GATEWAY"`, and rerun.
  disruption: This restarts `calico-node` everywhere, and pods lose traffic on any node whose address changes.
  evidence: source-verified
  sources:
    - https://github.com/projectcalico/calico/issues/1628
    - https://github.com/projectcalico/calico/issues/6432
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/inventory/sample/group_vars/k8s_cluster/k8s-net-calico.yml
  examples:
    match:
      - "startup.go 757: Calico node 'm3' is already using the IPv4 address 172.18.0.1."
    reject:
      - The upgrade renamed the nodes. Now Calico node 'n1' is already using the IPv4 address 192.0.2.1.
      - 'startup.go 483: Using autodetected IPv4 address on interface eth0'

- id: calico-ipset-too-old
  title: Calico's `ipset` cannot read the sets on this kernel
  symptoms:
    - message: 'Kernel and userspace incompatible: settype'
  cause: >-
    kube-proxy in IPVS mode, or the host's own tool, makes sets in a newer format than the Calico image understands.
  fix: >-
    Move to a Kubespray release with Calico 3.27.4 or later, which cured it with kube-proxy in IPVS mode. It can recur
    on newer kernels, where a reboot clears it for a while.
  evidence: reporter-confirmed
  sources:
    - https://github.com/projectcalico/calico/issues/8372
    - https://github.com/canonical/microk8s/issues/4585
    - https://github.com/projectcalico/calico/issues/5011
    - https://github.com/projectcalico/calico/issues/5717
    - https://github.com/projectcalico/calico/issues/4739
  examples:
    match:
      - 'felix/ipsets.go 570: ipset v7.1: Kernel and userspace incompatible: settype hash:ip,port with revision 6 not supported by userspace.'
    reject:
      - 'felix/ipsets.go 356: Finished resync'

- id: calico-role-lacks-permission
  title: Kubespray's role for Calico lacks a permission that this Calico needs
  symptoms:
    # Calico's own operator, whose roles are not Kubespray's, uses the namespace `calico-system`.
    - pattern: User\W+system:serviceaccount:(kube-system|calico-apiserver):calico-[a-z-]+\W+cannot (get|list|watch|create|update|patch) resource
      decisive: true
  cause: >-
    Kubespray keeps its own copy of Calico's RBAC rules, which has often lagged behind a new Calico or Kubernetes
    version.
  fix: >-
    Update to the tip of your `release-X.Y` branch, or to a later release if that still lacks the rule. Drop any pinned
    `calico_version`, and rerun. Until then, add the verb and resource from the error to that account's ClusterRole,
    which is enough unless the resource's CRD is missing too.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12035
    - https://github.com/kubernetes-sigs/kubespray/pull/12654
    - https://github.com/kubernetes-sigs/kubespray/pull/12344
    - https://github.com/kubernetes-sigs/kubespray/pull/12984
  examples:
    reject:
      - 'pods is forbidden: User "system:serviceaccount:default:app" cannot list resource "pods"'
      - 'pods is forbidden: User "system:serviceaccount:calico-system:calico-node" cannot list resource "pods"'
    likely:
      - |-
        This looks like a bug in the role.
        User "system:serviceaccount:kube-system:calico-node" cannot list resource "tiers" in API group "crd.projectcalico.org"
      - 'kubecontrollersconfigurations.crd.projectcalico.org "default" is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "kubecontrollersconfigurations"'

- id: calico-cni-uses-service-address
  title: Calico's plugin calls the API at its service address, not at the local proxy
  symptoms:
    - pattern: calico.*ClusterInformation.*10\.233\.0\.1:443.*(deadline exceeded|i/o timeout)
  applies: (installer is before('2.30')) | unless_false
  cause: >-
    Before 2.30 the `kubernetes-services-endpoint` ConfigMap is empty unless eBPF is on, so pods stay in
    `ContainerCreating` wherever that address is unreachable from the node.
  fix: >-
    Check that kube-proxy runs on that node, and that no firewall drops its traffic to port 6443. Kubespray v2.30.0 and
    later avoid the service address when `loadbalancer_apiserver_localhost` is on.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12598
    - https://github.com/kubernetes-sigs/kubespray/issues/12597
  examples:
    reject:
      - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized'
    match:
      - 'plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.233.0.1:443/apis": context deadline exceeded'

- id: calico-feature-needs-kdd
  title: Typha and Calico's API server need the Kubernetes datastore
  symptoms:
    - message: [When using typha you need to use the kubernetes datastore, When using calico apiserver you need to use the kubernetes datastore]
      decisive: true
  cause: >-
    Kubespray allows them only when it sees `calico_datastore: kdd`.
  fix: >-
    On an existing cluster, turn off `typha_enabled` and `calico_apiserver_enabled`. On a new one, set
    `calico_datastore: kdd`.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
  examples:
    reject:
      - 'calico_datastore: etcd'
    explains:
      - |-
        TASK [Check kdd calico_datastore if typha_enabled] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "When using typha you need to use the kubernetes datastore"}

- id: calico-wrong-iptables-backend
  title: Calico uses legacy iptables on a host that has only nftables
  symptoms: [pod-network-broken]
  applies: (vars.kube_network_plugin in ['calico', 'canal']) | unless_false
  hinted_by: os is search('(centos|rhel|rocky|alma[a-z]*|oracle|ol) 8')
  frequency: rare
  cause: RHEL 8 and its rebuilds dropped legacy iptables, and Calico's detection of that is unreliable.
  check: sudo iptables-save 2>&1 | grep -i legacy
  where: on the failing node
  expect: It warns that legacy tables are present.
  output_confirms: [{message: iptables-legacy tables present}]
  fix: 'Set `calico_iptables_backend: "NFT"`, rerun, and reboot the nodes.'
  disruption: This restarts Calico and reboots the nodes, so drain and reboot them one at a time.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5726
    - https://github.com/kubernetes-sigs/kubespray/pull/8987
    - https://github.com/kubernetes-sigs/kubespray/issues/7289
  examples:
    match:
      - |-
        Pods cannot reach pods on other nodes
        CentOS Linux release 8.3.2011
    reject:
      - |-
        Calico fails to download
        CentOS Linux release 8.3.2011
    output_confirms: ['# Warning: iptables-legacy tables present, use iptables-legacy-save to see them']

- id: calico-nodes-run-out-of-pod-cidrs
  title: The controller manager has run out of node ranges that Calico does not use
  symptoms:
    - message: [CIDRNotAvailable, there are no remaining CIDRs left to allocate]
  applies: log is search('calico') and (installer is before('2.23.2')) | unless_false
  cause: >-
    The controller manager gives each node a block of size `kube_network_node_prefix`, while Calico assigns addresses
    from its own pool and keeps working.
  fix: >-
    Use Kubespray v2.23.2 or later, which turns that allocation off for Calico unless `calico_ipam_host_local` is true.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/10639
  examples:
    reject:
      - 'With flannel, the new node reports: Node w70 status is now: CIDRNotAvailable'
    match:
      - 'With calico, the new node reports: Node w70 status is now: CIDRNotAvailable'

- id: calicoctl-not-on-path
  title: Kubespray calls `calicoctl.sh` without its directory
  symptoms:
    - pattern: 'No such file or directory: b?\W{1,2}calicoctl\.sh'
      decisive: true
  applies: (installer is before('2.20')) | unless_false
  instead_of:
    - file-missing-on-host
    - command-not-on-host
  cause: '`sudo` on RHEL and its rebuilds leaves `/usr/local/bin` out of the path.'
  fix: Use Kubespray v2.20.0 or later, or add `/usr/local/bin` to `secure_path` in `sudoers`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/9214
    - https://github.com/kubernetes-sigs/kubespray/pull/9217
  examples:
    likely:
      - |-
        TASK [Get Calico default-pool configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[Errno 2] No such file or directory: b'calicoctl.sh'"}
    reject:
      - |-
        TASK [Get Calico default-pool configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[Errno 2] No such file or directory: b'/usr/local/bin/calicoctl.sh'"}

- id: calico-version-read-too-early
  title: Kubespray asks Calico for its version before `calico-node` has started
  symptoms:
    - task: Get current calico version
      message: 'resource does not exist: ClusterInformation'
  # No release has the fault. `git describe` gave master as 2.21.0 at the time.
  applies: (installer is series('2.21')) | unless_false
  cause: The first `calico-node` pod creates that record. In March 2023, master did not wait for it.
  fix: Rerun once the `calico-node` pods run, or use Kubespray v2.22.0 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/9891
    - https://github.com/kubernetes-sigs/kubespray/pull/9883
  examples:
    match:
      - |-
        TASK [Get current calico version] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Unable to retrieve Cluster Version or Type: resource does not exist: ClusterInformation(default)"}
    reject:
      - |-
        Kubespray version: v2.20.0
        networkPlugin cni failed to set up pod: resource does not exist: ClusterInformation(default)
      - |-
        Kubespray version: v2.24.0
        TASK [Get current calico version] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Unable to retrieve Cluster Version or Type: resource does not exist: ClusterInformation(default)"}

- id: calicoctl-refuses-other-version
  title: '`calicoctl` refuses a cluster that runs another Calico version'
  symptoms:
    - message: Use --allow-version-mismatch to override
      decisive: true
  cause: From Calico 3.20 `calicoctl` compares its version with the cluster's, and they differ during an upgrade.
  fix: >-
    Use `calicoctl.sh` of Kubespray v2.17.0 or later, which passes `--allow-version-mismatch`, or pass that option
    yourself.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/7873
  examples:
    explains:
      - |-
        Failed to get resources: Version mismatch.
        Client Version: v3.20.0
        Cluster Version: 3.19.2
        Use --allow-version-mismatch to override.
    reject:
      - calicoctl --allow-version-mismatch get nodes

- id: calico-cni-config-has-no-plugins
  title: Kubespray cannot read the node's existing Calico configuration
  symptoms:
    - task: Set fact calico_datastore to etcd if needed
      message: has no attribute 'plugins'
      decisive: true
  applies: (installer is before('2.17.1')) | unless_false
  cause: Kubespray expects a `plugins` list in `/etc/cni/net.d/10-calico.conflist`.
  fix: Use Kubespray v2.17.1 or later, which checks for it.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/7717
  examples:
    likely:
      - |-
        TASK [Set fact calico_datastore to etcd if needed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'plugins'"}
    reject:
      - |-
        Kubespray version: v2.20.0
        TASK [Set fact calico_datastore to etcd if needed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'plugins'"}

- id: calico-etcd-nodes-share-one-name
  title: With Calico on etcd, Kubespray 2.23 gives every node the first node's name
  symptoms:
    - pod-network-broken
    - pattern: same node ?name|no etcd endpoints|nodename[^.\n]*(first )?(control.?plane|master)
  applies:
    - (installer is series('2.23') and installer is before('2.23.2')) | default(false, unknown=true)
    - log is search('calico.{0,30}etcd|etcd.{0,30}calico')
  hinted_by: log is search('upgrad')
  cause: >-
    The name is written into the ConfigMap that all nodes share, so new pods get addresses from another node's block.
  check: grep nodename /etc/cni/net.d/10-calico.conflist
  where: on a worker
  expect: It names another node.
  fix: Use Kubespray v2.23.2 or later, rerun, and recreate the pods that were started in between.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/10436
    - https://github.com/kubernetes-sigs/kubespray/issues/10721
    - https://github.com/kubernetes-sigs/kubespray/pull/10438
  examples:
    match:
      - |-
        Kubespray version: v2.23.0
        We run Calico in etcd mode. Since the upgrade, pods cannot reach pods on other nodes.
    reject:
      - |-
        Kubespray version: v2.24.0
        We run Calico in etcd mode. Since the upgrade, pods cannot reach pods on other nodes.

- id: calico-cni-token-expired
  title: The token of Calico's plugin on that node is no longer accepted
  symptoms:
    - message: 'error getting ClusterInformation: connection is unauthorized: Unauthorized'
  cause: >-
    `calico-node` writes the token to `/etc/cni/net.d/calico-kubeconfig`. It has expired, or the node's clock is wrong.
  fix: >-
    Check the node's clock, and delete its `calico-node` pod, whose successor writes a new token. If it recurs, move to
    a release with a newer Calico.
  evidence: reporter-confirmed
  sources:
    - https://github.com/projectcalico/calico/issues/9428
    - https://github.com/projectcalico/calico/issues/6546
  examples:
    match:
      - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
    reject:
      - 'error getting ClusterInformation: context deadline exceeded'

- id: calico-block-size-cannot-change
  title: Calico refuses a new block size for its existing pool
  symptoms:
    - message: BlockSize cannot be modified
      decisive: true
  cause: >-
    Usually your setting, or its default in this release, differs from the pool's. Kubespray 2.20 moved the IPv6
    default from 116 to 122.
  check: sudo /usr/local/bin/calicoctl.sh get ippool -o yaml | grep -E 'blockSize|cidr'
  where: on the first control plane node
  expect: The pool's `blockSize` differs from your setting or this release's default.
  fix: >-
    Set `calico_pool_blocksize`, or for an IPv6 pool `calico_pool_blocksize_ipv6`, to the size that the check shows, and
    rerun.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/10516
    - https://github.com/kubernetes-sigs/kubespray/commit/2e1863af7
  examples:
    explains:
      - |-
        TASK [Calico | Configure calico network pool] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "IPPool.Spec.BlockSize = '26' (IPPool BlockSize cannot be modified)"}
    reject:
      - |-
        TASK [Calico | Configure calico network pool] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "connection refused"}

- id: calico-bgp-configuration-invalid
  title: Kubespray 2.28.0 writes an invalid BGP configuration for service addresses
  symptoms:
    - pattern: serviceClusterIPs\W+>-
      decisive: true
    - task:
        - BGP Configuration
      message:
        - Expecting value
        - failed to combine variables
        - invalid character '>'
        - error converting YAML to JSON
  applies:
    # The commits of master that have the fault describe themselves as v2.27.0. The 2.27 branch never had it.
    - (installer is since('2.27') and installer is before('2.28.1')) | unless_false
    - (installer is before('2.27.1') or installer is since('2.28')) | unless_false
    - (vars.calico_advertise_cluster_ips | bool) | unless_false
  cause: With `calico_advertise_cluster_ips`, a stray `>-` ends up in the JSON.
  fix: Use Kubespray v2.28.1 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12258
  examples:
    match:
      - |-
        Kubespray version: v2.28.0
        TASK [Calico | Process BGP Configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "failed to combine variables, expected dicts"}
    reject:
      - |-
        Kubespray version: v2.27.1
        TASK [Calico | Process BGP Configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "failed to combine variables, expected dicts"}
      - |-
        Kubespray version: v2.28.0
        calico_advertise_cluster_ips: false
        TASK [Calico | Process BGP Configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "failed to combine variables, expected dicts"}
      - |-
        Kubespray version: v2.29.0
        TASK [Calico | Process BGP Configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "failed to combine variables, expected dicts"}
