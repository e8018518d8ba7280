# kube-router.
- id: kube-router-annotates-unknown-node
  title: Kubespray annotates a node for kube-router under a name that the cluster does not have
  symptoms:
    - task:
        - kube-router | Add annotations
        - kube-router | Add common annotations
      pattern: nodes\W+\S+ not found
      decisive: true
  cause: >-
    The task uses the machine's short host name, which can differ from the node's name. Before 2.11 it also annotated
    hosts that are not nodes, such as separate etcd hosts.
  fix: >-
    If the host is not a node, use Kubespray v2.11.0 or later. Otherwise leave the `kube_router_annotations_*` variables
    empty, and set the annotations with `kubectl annotate node`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/5088
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/kube-router/tasks/annotate.yml
  examples:
    likely:
      - |-
        TASK [kube-router | Add annotations on kube_node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): nodes \"w1\" not found"}
    reject:
      - |-
        TASK [kube-router | Add annotations on kube_node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "connection refused"}
