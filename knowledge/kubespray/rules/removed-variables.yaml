data:
  # `first` is the first release without the variable.
  removed:
    metallb_ip_range: {first: "2.22", use: metallb_config}
    crio_pids_limit: {first: "2.22"}
    containerd_insecure_registries: {first: "2.23", use: containerd_registries_mirrors}
    containerd_registries: {first: "2.23", use: containerd_registries_mirrors}
    podsecuritypolicy_enabled: {first: "2.24"}
    kubeadm_version: {first: "2.26", use: kube_version}
    kubelet_node_custom_flags: {first: "2.27", use: kubelet_custom_flags}
    kubelet_node_config_extra_args: {first: "2.27", use: kubelet_config_extra_args}
    kube_master_cpu_reserved: {first: "2.27", use: kube_cpu_reserved}
    kube_master_memory_reserved: {first: "2.27", use: kube_memory_reserved}
    etcd_kubeadm_enabled: {first: "2.29", use: "etcd_deployment_type: kubeadm"}
    krew_enabled: {first: "2.28"}
    gateway_api_experimental_channel: {first: "2.28", use: gateway_api_channel}
    cilium_remove_old_resources: {first: "2.30"}
    dashboard_enabled: {first: "2.31"}
    ingress_nginx_enabled: {first: "2.31"}
    deploy_netchecker: {first: "2.31"}
  refused:
    etcd_kubeadm_enabled: {line: "2.28", use: "etcd_deployment_type: kubeadm"}
    kubelet_static_pod_path: {line: "2.31"}
rules:
  - id: variable-ignored
    each: vars | named(data.removed) | selectattr('value')
    when: installer is since(data.removed[item.name].first)
    severity: warning
    message: |-
      Kubespray ignores {{ item.name }} from {{ data.removed[item.name].first }} on.
      Use {{ data.removed[item.name].use }} instead.
    variables: "{{ item.name }}"
    sources: [https://github.com/kubernetes-sigs/kubespray/tree/v2.31.0/roles]
    examples:
      match:
        - |
          Kubespray version: v2.31.0
          ```yaml
          ingress_nginx_enabled: true
          ```
      reject:
        - |
          Kubespray version: v2.30.0
          ```yaml
          ingress_nginx_enabled: true
          ```

  - id: variable-refused
    each: vars | named(data.refused)
    when: installer is series(data.refused[item.name].line)
    severity: error
    # Master drops such a check soon after the tag that it still describes itself by, so the message names the releases.
    message: |-
      The variable {{ item.name }} was removed, and the {{ data.refused[item.name].line }} releases refuse it.
      Use {{ data.refused[item.name].use }} instead.
    variables: "{{ item.name }}"
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/commit/490dece3b
    examples:
      match:
        - |
          Kubespray version: v2.28.0
          ```yaml
          etcd_kubeadm_enabled: false
          ```
        - |
          Kubespray version: v2.28.0-69-gd3c3ccd16
          ```yaml
          etcd_kubeadm_enabled: true
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          etcd_kubeadm_enabled: false
          ```
