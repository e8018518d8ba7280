# Settings for etcd that do not reach its hosts.
- id: etcd-runtime-set-for-other-group
  title: The failing host does not read the file that sets etcd's runtime
  symptoms:
    - pattern: etcd_deployment_type\W+must be host( or kubeadm)? when container_manager is not docker
  applies: etcd_runtime_looks_right
  instead_of: [assertion-not-met]
  cause: >-
    `group_vars/etcd.yml` reaches only the etcd hosts, and `group_vars/k8s_cluster` only the Kubernetes nodes. Any other
    host gets the default.
  check: ansible-inventory -i INVENTORY --host HOST | grep -E 'etcd_deployment_type|container_manager'
  where: in the Kubespray directory
  expect: One of the two variables is missing for the failing host, or has another value.
  fix: >-
    Move `etcd_deployment_type` and `container_manager` to `group_vars/all`. Shortly before v2.15.0, master also ran
    this check on hosts without etcd, which that release mends.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/7152
    - https://github.com/kubernetes-sigs/kubespray/pull/8521
  examples:
    match:
      - |-
        etcd_deployment_type: host
        TASK [Stop if etcd deployment type is not host when container_manager != docker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The etcd deployment type, 'etcd_deployment_type', must be host when container_manager is not docker"}
      - |-
        container_manager: docker
        TASK [Stop if etcd deployment type is not host when container_manager != docker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The etcd deployment type, 'etcd_deployment_type', must be host when container_manager is not docker"}
    reject:
      - |-
        TASK [Stop if etcd deployment type is not host when container_manager != docker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The etcd deployment type, 'etcd_deployment_type', must be host when container_manager is not docker"}

- id: etcd-hosts-miss-kube-version
  title: Separate etcd hosts do not see your `kube_version`
  symptoms:
    - pattern: etcd[ _]version (cannot|can.?t) be set|etcd (nodes?|hosts?)[^.\n]*(wrong|different|correct) (etcd )?version
  applies: no_failing_task
  cause: >-
    `etcd_version` follows `kube_version`. Set under `group_vars/k8s_cluster`, that does not reach hosts which only run
    etcd, so they get the release's default.
  fix: >-
    Move `kube_version` to `group_vars/all`. If the members already run a newer etcd, pin `etcd_version` to it first, so
    that the next run does not downgrade them.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/9356
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.20.0/inventory/sample/group_vars/k8s_cluster/k8s-cluster.yml
  examples:
    match:
      - The run passes, but my etcd hosts get a different version than the one for my kube_version.
    reject:
      - 'etcd_version: v3.5.4'
