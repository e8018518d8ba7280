let:
  # In these releases the older switch overrides `etcd_deployment_type`, and lifts the checks on it and on the `etcd` group.
  etcd_left_to_kubeadm: >-
    vars.etcd_kubeadm_enabled | default(false, unknown=true) | bool
    and (installer is since('2.15') and installer is before('2.28')) | unless_false
data:
  choices:
    container_manager: [docker, crio, containerd]
    dns_mode: [coredns, coredns_dual, manual, none]
    etcd_deployment_type: [host, docker, kubeadm]
    kube_proxy_mode: [iptables, ipvs, nftables]
    resolvconf_mode: [docker_dns, host_resolvconf, none]
    kube_network_plugin: [calico, flannel, cloud, cilium, cni, kube-ovn, kube-router, macvlan, custom_cni, none, weave, canal]
  dropped_plugins: [{name: canal, first: "2.22"}, {name: weave, first: "2.29"}]
  renamed_groups:
    - {old: kube-master, new: kube_control_plane}
    - {old: kube-node, new: kube_node}
    - {old: k8s-cluster, new: k8s_cluster}
rules:
  - id: control-plane-group-empty
    when: [groups.kube_node, "not groups.kube_control_plane and not groups['kube-master']", asserted]
    severity: error
    # The check came in 2.7. Older releases fail later, on a task that needs the group's first host.
    message: The inventory has no hosts in `kube_control_plane` (`kube-master` before 2.16), and Kubespray cannot run without one.
    explains: [{task: [Stop if kube_control_plane group is empty, Stop if either kube_control_plane or kube_node group is empty]}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.7.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          [etcd]
          m1
          [kube_node]
          n1
        - |
          Kubespray version: v2.6.0
          [kube-master]
          [etcd]
          m1
          [kube-node]
          n1
      reject:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
          n1

  - id: node-group-empty
    when:
      - installer is since('2.7') and installer is before('2.25.1')
      - groups.kube_control_plane
      - not groups.kube_node and not groups['kube-node']
      - asserted
      # The check went just after v2.25.0.
      - installer is before('2.25') or run.commits_ahead == 0
    severity: error
    message: The inventory has no hosts in `kube_node` (`kube-node` before 2.16), and this release refuses to run without one.
    explains: [{task: Stop if either kube_control_plane or kube_node group is empty}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.25.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.7.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
      - https://github.com/kubernetes-sigs/kubespray/commit/6443d43bd
    examples:
      match:
        - |
          Kubespray version: v2.25.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
      reject:
        - |
          Kubespray version: v2.26.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
        - |
          Kubespray version: v2.25.1
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
        - |
          Kubespray version: v2.25.0-112-g776b40a32
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
        - |
          Kubespray version: v2.23.0-759-g9ec9b3a20
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
        - |
          Kubespray version: v2.6.0
          [kube-master]
          m1
          [etcd]
          m1
          [kube-node]

  - id: etcd-group-empty
    when:
      - groups.kube_control_plane
      - not groups.etcd
      - (vars.etcd_deployment_type != 'kubeadm') | unless_false
      - not etcd_left_to_kubeadm
      - asserted
    severity: warning
    message: "The inventory has no hosts in `etcd`. Kubespray needs one, unless kubeadm runs etcd (`etcd_deployment_type: kubeadm`, from 2.19)."
    explains: [{task: Stop if etcd group is empty}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.18.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          [kube_node]
          n1
      reject:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          [kube_node]
          n1
          ```yaml
          etcd_deployment_type: kubeadm
          ```
        - |
          Kubespray version: v2.18.0
          [kube_control_plane]
          m1
          [etcd]
          [kube_node]
          n1
          ```yaml
          etcd_kubeadm_enabled: true
          ```

  - id: etcd-count-even
    when:
      - groups.etcd
      - groups.etcd | length is even
      - asserted
      # A clone that has the check may still describe itself by an older tag.
      - (installer is since('2.2.1')) | unless_false or failure.task == 'Stop if even number of etcd hosts'
    severity: error
    message: Kubespray refuses an even number of `etcd` hosts, and you have {{ groups.etcd | length }}. Use one, three or five.
    explains: [{task: Stop if even number of etcd hosts}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.2.1/roles/kubernetes/preinstall/tasks/verify-settings.yml
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          n1
          [kube_node]
          n1
        - |
          Kubespray version: v2.1.0-895-g3ff5f40bd
          [kube-master]
          m1
          [etcd]
          m1
          n1
          [kube-node]
          n1
          ```
          TASK [kubernetes/preinstall : Stop if even number of etcd hosts] ***
          fatal: [m1]: FAILED! => {"changed": false, "evaluated_to": false}
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          n1
          [kube_node]
          n1
          ```yaml
          ignore_assert_errors: true
          ```
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          n1
          n2
          [kube_node]
          n1
        - |
          Kubespray version: v2.2.0
          [kube-master]
          m1
          [etcd]
          m1
          n1
          [kube-node]
          n1

  - id: old-group-name
    each: data.renamed_groups
    when: [installer is since('2.16'), "groups[item.old]"]
    severity: note
    # From 2.27, `k8s-cluster` is not translated: `k8s_cluster` is built from the node and control plane groups.
    message: The group {{ item.old }} is now {{ item.new }}. Kubespray fills the new group itself, but not with hosts outside `--limit`.
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/dynamic_groups/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.27.0/playbooks/boilerplate.yml
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          [kube-master]
          m1
          [etcd]
          m1
          [kube_node]
          n1
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
          n1
          [k8s-cluster:children]
          kube_control_plane
          kube_node
      reject:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          m1
          [etcd]
          m1
          [kube_node]
          n1

  - id: choice-unsupported
    each: vars | named(data.choices)
    when:
      - installer is since('2.20')
      - item.value is string
      - item.value not in data.choices[item.name]
      # Before 2.28, `ignore_assert_errors` skips the check of the network plugin, and of no other choice.
      - item.name != 'kube_network_plugin' or asserted or installer is since('2.28')
    severity: error
    message: |-
      Kubespray refuses {{ item.value }} as {{ item.name }}.
      You may mean {{ item.value | lower | nearest(data.choices[item.name]) }}.
    variables: "{{ item.name }}"
    explains: [{task: Stop if unsupported options selected}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.27.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          container_manager: cri-o
          ```
        - |
          Kubespray version: v2.28.0
          ```yaml
          kube_network_plugin: antrea
          ignore_assert_errors: true
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          container_manager: crio
          ```
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_network_plugin: antrea
          ignore_assert_errors: true
          ```

  - id: network-plugin-dropped
    each: data.dropped_plugins
    when: [vars.kube_network_plugin == item.name, installer is since(item.first)]
    severity: error
    # Before 2.28, `ignore_assert_errors` gets past the check, so the message does not speak of a refusal.
    message: Kubespray dropped the {{ item.name }} network plugin in {{ item.first }}, and cannot install it.
    variables: kube_network_plugin
    explains: [{task: [Stop if unsupported options selected, Stop if unknown network plugin]}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.22.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    examples:
      match:
        - |
          Kubespray version: v2.29.0
          ```yaml
          kube_network_plugin: weave
          ```
        - |
          Kubespray version: v2.22.0
          ```yaml
          kube_network_plugin: canal
          ignore_assert_errors: true
          ```
      reject:
        - |
          Kubespray version: v2.28.0
          ```yaml
          kube_network_plugin: weave
          ```

  - id: subnets-overlap
    when: vars.kube_pods_subnet is overlaps(vars.kube_service_addresses)
    severity: warning
    message: >-
      `kube_pods_subnet` ({{ vars.kube_pods_subnet }}) overlaps `kube_service_addresses` ({{ vars.kube_service_addresses }}). Give each its own range.
    variables: [kube_pods_subnet, kube_service_addresses]
    explains: [{task: does not collide with kube_service_addresses}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_pods_subnet: 10.233.0.0/16
          kube_service_addresses: 10.233.0.0/18
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_pods_subnet: 10.233.64.0/18
          kube_service_addresses: 10.233.0.0/18
          ```

  - id: docker-etcd-without-docker
    when:
      - installer is since('2.20')
      - vars.etcd_deployment_type == 'docker'
      - vars.container_manager in ['containerd', 'crio']
      - not etcd_left_to_kubeadm
    severity: error
    message: "`etcd_deployment_type: docker` needs Docker. With {{ vars.container_manager }}, use `host` or `kubeadm`."
    variables: [etcd_deployment_type, container_manager]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.27.0/roles/kubespray-defaults/tasks/main.yaml
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          etcd_deployment_type: docker
          container_manager: containerd
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          etcd_deployment_type: docker
          container_manager: docker
          ```
        - |
          Kubespray version: v2.27.0
          ```yaml
          etcd_deployment_type: docker
          etcd_kubeadm_enabled: true
          container_manager: containerd
          ```

  - id: download-localhost-without-run-once
    when: [vars.download_localhost is true, vars.download_run_once is false]
    severity: error
    message: "`download_localhost` needs `download_run_once: true`."
    variables: [download_localhost, download_run_once]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          download_localhost: true
          download_run_once: false
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          download_localhost: true
          ```

  - id: sandbox-with-wrong-runtime
    when: >-
      (vars.kata_containers_enabled is true and vars.container_manager == 'docker')
      or (vars.gvisor_enabled is true and vars.container_manager in ['docker', 'crio'])
    severity: error
    message: Kata needs containerd or CRI-O, and gVisor needs containerd. Your `container_manager` is {{ vars.container_manager }}.
    variables: container_manager
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          gvisor_enabled: true
          container_manager: crio
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          gvisor_enabled: true
          container_manager: containerd
          ```

  - id: in-tree-cloud-provider
    when: [installer is since('2.27'), vars.cloud_provider and vars.cloud_provider != 'external', asserted]
    severity: error
    message: From 2.27, `cloud_provider` may only be `external`, with the cloud named in `external_cloud_provider`.
    variables: cloud_provider
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          cloud_provider: openstack
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          cloud_provider: external
          ```

  - id: arp-without-strict-arp
    when:
      - vars.metallb_enabled is true or (vars.kube_vip_arp_enabled is true and (vars.kube_vip_enabled | bool) | unless_false)
      - vars.kube_proxy_mode == 'ipvs'
      - vars.kube_proxy_strict_arp is false
      # From ten commits after v2.31.0, a cluster without kube-proxy is exempt.
      - >-
        not (vars.kube_proxy_remove is true and (installer is since('2.32') or installer is series('2.31') and run.commits_ahead >= 10))
        | default(false, unknown=true)
    severity: error
    message: "MetalLB and kube-vip's ARP mode need `kube_proxy_strict_arp: true` when kube-proxy uses IPVS."
    variables: kube_proxy_strict_arp
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes-apps/metallb/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.27.0/roles/kubernetes/node/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/commit/e97333dbf
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          metallb_enabled: true
          kube_proxy_mode: ipvs
          kube_proxy_strict_arp: false
          ```
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_vip_arp_enabled: true
          kube_proxy_mode: ipvs
          kube_proxy_strict_arp: false
          ```
        - |
          Kubespray version: v2.31.0
          ```yaml
          metallb_enabled: true
          kube_proxy_remove: true
          kube_proxy_mode: ipvs
          kube_proxy_strict_arp: false
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          metallb_enabled: true
          kube_proxy_mode: ipvs
          kube_proxy_strict_arp: true
          ```
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_vip_enabled: false
          kube_vip_arp_enabled: true
          kube_proxy_mode: ipvs
          kube_proxy_strict_arp: false
          ```
        - |
          Kubespray version: v2.31.0-96-g46dbdd399
          ```yaml
          metallb_enabled: true
          kube_proxy_remove: true
          kube_proxy_mode: ipvs
          kube_proxy_strict_arp: false
          ```
