# A kubelet that does not start.
- id: swap-is-on
  title: Swap is on, so the kubelet will not start
  symptoms:
    - message: ['running with swap on is not supported, please disable swap! or set --fail-swap-on', ERROR Swap]
      decisive: true
    - task: Stop if swap enabled
    - kubelet-not-running
    - api-refuses-connections
  frequency: common
  cause: Swap that is enabled by `/etc/fstab`, a systemd unit or zram comes back at each boot.
  check: swapon --show
  where: on the failing node
  expect: It lists a device or file.
  fix: >-
    Run `sudo swapoff -a` and remove whatever enables it at boot, then restart the kubelet. To keep swap, set
    `kubelet_fail_swap_on: false`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/2348
    - https://github.com/kubernetes-sigs/kubespray/issues/1787
    - https://github.com/kubernetes-sigs/kubespray/pull/4216
    - https://github.com/kubernetes-sigs/kubespray/pull/10036
  examples:
    likely:
      - 'failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false'
    reject:
      - |-
        TASK [Disable swap] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "swapoff: command not found"}

- id: kubelet-refuses-cgroup-v1
  title: Kubernetes 1.35 refuses nodes with cgroup v1
  symptoms:
    - message: kubelet is configured to not run on a host using cgroup v1
      decisive: true
    - message: you must set the kubelet configuration option 'FailCgroupV1' to 'false'
  confirmed_by: log is search('ERROR SystemVerification.{1,4}cgroups v1')
  cause: From 1.35 the kubelet fails by default on cgroup v1, which RHEL 8 and Ubuntu 20.04 boot with.
  check: stat -fc %T /sys/fs/cgroup
  where: on the failing node
  expect: It prints `tmpfs`, not `cgroup2fs`.
  fix: >-
    Boot the node with `systemd.unified_cgroup_hierarchy=1`, or use a newer OS. To stay on v1, set
    `kubelet_fail_cgroup_v1: false` and add `SystemVerification` to `kubeadm_ignore_preflight_errors`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12812
    - https://github.com/kubernetes/minikube/issues/22315
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/node/defaults/main.yml
  examples:
    likely:
      - 'failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1'
    reject:
      - '[WARNING SystemVerification]: cgroups v1 support is in maintenance mode'

- id: kubeadm-rejects-kernel
  title: kubeadm rejects the node's kernel version
  symptoms:
    - pattern: ERROR SystemVerification\W+(kernel release \S+ is unsupported|unsupported kernel release)
      decisive: true
  cause: Kubernetes 1.32 and later want Linux 4.19 or newer, and RHEL 8 and its rebuilds report 4.18.
  fix: 'Use a newer kernel or OS, or accept the risk with `kubeadm_ignore_preflight_errors: [SystemVerification]`.'
  evidence: source-verified
  sources:
    - https://github.com/kubernetes/kubernetes/issues/129462
    - https://github.com/kubernetes-sigs/kubespray/pull/11862
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/kernel-requirements.md
  examples:
    likely:
      - |-
        TASK [Kubeadm | Initialize first control plane node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[ERROR SystemVerification]: kernel release 4.18.0-553.el8_10.x86_64 is unsupported."}
    reject:
      - |-
        TASK [Kubeadm | Initialize first control plane node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[WARNING SystemVerification]: missing optional cgroups: hugetlb"}

- id: memory-cgroup-disabled
  title: The kernel boots without the memory cgroup
  symptoms:
    - pattern: 'missing (required )?cgroups: (cpuset )?memory|CGROUPS_MEMORY\S*: \S{0,16}missing|Cgroup subsystem not mounted'
      decisive: true
    - control-plane-not-up
    - kubelet-not-running
    - node-join-failed
  hinted_by: log is search('raspberry|raspi|raspbian')
  frequency: rare
  cause: Raspberry Pi images turn it off, and the kubelet cannot run without it.
  check: grep -w memory /proc/cgroups /sys/fs/cgroup/cgroup.controllers
  where: on the failing node
  expect: '`memory` is absent, or its last column is 0.'
  fix: >-
    Append `cgroup_enable=cpuset cgroup_memory=1 cgroup_enable=memory` to the one line in `/boot/firmware/cmdline.txt`
    (or `/boot/cmdline.txt`) and reboot.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/8218
    - https://github.com/kubernetes-sigs/kubespray/issues/11163
  examples:
    likely:
      - '[ERROR SystemVerification]: missing required cgroups: memory'
    reject:
      - '[WARNING SystemVerification]: missing optional cgroups: hugetlb'

- id: kubelet-resolv-conf-missing
  title: The kubelet is pointed at systemd-resolved, which is not running
  symptoms:
    - message: '/run/systemd/resolve/resolv.conf: no such file or directory'
      decisive: true
  cause: >-
    On Ubuntu and Fedora, Kubespray gives the kubelet that service's `resolv.conf`. Without the file no pod can start,
    not even the API server.
  fix: 'Set `kube_resolv_conf: /etc/resolv.conf` with `-e`, or start and enable `systemd-resolved`, then rerun.'
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/3678
    - https://github.com/kubernetes-sigs/kubespray/issues/10746
    - https://github.com/kubernetes-sigs/kubespray/pull/11813
  examples:
    likely:
      - 'Failed to generate sandbox config for pod: open /run/systemd/resolve/resolv.conf: no such file or directory'
    reject:
      - 'resolvConf: /run/systemd/resolve/resolv.conf'

- id: kubelet-option-removed
  title: A flag or feature gate does not exist in this Kubernetes version
  symptoms:
    - pattern: unrecognized feature gate|failed to parse kubelet flag|unknown admission plugin|enable-admission-plugins plugin \S+ is unknown
    - kubelet-not-running
  cause: >-
    A setting kept from an older cluster, or a `kube_version` outside this release's range, passes the component an
    option that it rejects.
  check: sudo journalctl -u kubelet -n 200 | grep -iE 'unknown flag|unrecognized'
  where: on the failing node
  expect: It names the option.
  fix: >-
    Remove it from `kube_feature_gates`, `kubelet_custom_flags` or the admission plugin lists, and use a
    `kube_version` that your Kubespray release supports.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/2161
    - https://github.com/kubernetes-sigs/kubespray/issues/2036
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md
  examples:
    match:
      - 'kubelet: failed to set feature gates: unrecognized feature gate: TTLAfterFinished'
    reject:
      - 'kubelet: Flag --node-ip has been deprecated'

- id: kubelet-cpu-manager-state-stale
  title: The kubelet's CPU manager checkpoint no longer matches its settings
  symptoms:
    - message: delete the CPU manager checkpoint file
      decisive: true
  cause: The policy or the number of CPUs changed since the checkpoint was written.
  fix: Drain the node, move `/var/lib/kubelet/cpu_manager_state` aside and restart the kubelet.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5997
  examples:
    likely:
      - could not restore state from checkpoint, please drain this node and delete the CPU manager checkpoint file
    reject:
      - Starting CPU manager policy=none

- id: kubelet-hardening-blocks-traffic
  title: >-
    `kubelet_systemd_hardening` cuts the kubelet off from addresses that it needs
  symptoms:
    - control-plane-not-up
    - node-join-failed
    - kubelet-not-running
    - message: [Readiness probe failed, Liveness probe failed, error dialing backend]
  hinted_by: log is search('kubelet_systemd_hardening.{1,4}true|IPAddressDeny')
  frequency: rare
  cause: >-
    systemd then drops the kubelet's traffic with any address outside `kubelet_secure_addresses`. The default omits a
    load balancer and, before 2.25, localhost and the pods.
  check: systemctl show kubelet -p IPAddressAllow
  where: on the failing node
  expect: One of those addresses is missing.
  fix: >-
    Set `kubelet_secure_addresses` to a space-separated list of `localhost`, `link-local`, the pod and service ranges,
    every node and any API load balancer, and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/10744
    - https://github.com/kubernetes-sigs/kubespray/issues/12027
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/node/templates/kubelet.service.j2
  examples:
    reject:
      - 'Readiness probe failed: connection refused'
    match:
      - 'With kubelet_systemd_hardening: true every pod says Readiness probe failed'
