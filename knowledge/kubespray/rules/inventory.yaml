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
    message: The inventory has no hosts in `kube_control_plane`, and Kubespray refuses to run without one.
    explains: [{task: [Stop if kube_control_plane group is empty, Stop if either kube_control_plane or kube_node group is empty]}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          [kube_control_plane]
          [etcd]
          m1
          [kube_node]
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
    when: [installer is before('2.26'), groups.kube_control_plane, "not groups.kube_node and not groups['kube-node']", asserted]
    severity: error
    message: The inventory has no hosts in `kube_node`, and this release refuses to run without one.
    explains: [{task: Stop if either kube_control_plane or kube_node group is empty}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.25.1/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml]
    examples:
      match:
        - |
          Kubespray version: v2.25.1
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

  - id: etcd-group-empty
    when: [groups.kube_control_plane, not groups.etcd, (vars.etcd_deployment_type != 'kubeadm') | unless_false, asserted]
    severity: warning
    message: "The inventory has no hosts in `etcd`. Kubespray refuses that unless `etcd_deployment_type` is `kubeadm`."
    explains: [{task: Stop if etcd group is empty}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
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

  - id: etcd-count-even
    when: [groups.etcd, groups.etcd | length is even, asserted]
    severity: error
    message: Kubespray refuses an even number of `etcd` hosts, and you have {{ groups.etcd | length }}. Use one, three or five.
    explains: [{task: Stop if even number of etcd hosts}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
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

  - id: old-group-name
    each: data.renamed_groups
    when: [installer is since('2.16'), "groups[item.old]"]
    severity: note
    message: The group {{ item.old }} is now {{ item.new }}. The old name is translated, but not for hosts outside `--limit`.
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/dynamic_groups/tasks/main.yml]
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
    when: [installer is since('2.20'), item.value is string, "item.value not in data.choices[item.name]"]
    severity: error
    message: |-
      Kubespray refuses {{ item.value }} as {{ item.name }}.
      You may mean {{ item.value | lower | nearest(data.choices[item.name]) }}.
    variables: "{{ item.name }}"
    explains: [{task: Stop if unsupported options selected}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          container_manager: cri-o
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          container_manager: crio
          ```

  - id: network-plugin-dropped
    each: data.dropped_plugins
    when: [vars.kube_network_plugin == item.name, installer is since(item.first)]
    severity: error
    message: Kubespray dropped the {{ item.name }} network plugin in {{ item.first }}, and refuses it.
    variables: kube_network_plugin
    explains: [{task: [Stop if unsupported options selected, Stop if unknown network plugin]}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.29.0
          ```yaml
          kube_network_plugin: weave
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
    when: [installer is since('2.20'), vars.etcd_deployment_type == 'docker', "vars.container_manager in ['containerd', 'crio']"]
    severity: error
    message: "`etcd_deployment_type: docker` needs Docker. With {{ vars.container_manager }}, use `host` or `kubeadm`."
    variables: [etcd_deployment_type, container_manager]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml]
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
    when: [vars.metallb_enabled is true or vars.kube_vip_arp_enabled is true, vars.kube_proxy_mode == 'ipvs', vars.kube_proxy_strict_arp is false]
    severity: error
    message: "MetalLB and kube-vip's ARP mode need `kube_proxy_strict_arp: true` when kube-proxy uses IPVS."
    variables: kube_proxy_strict_arp
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes-apps/metallb/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          metallb_enabled: true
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
