data:
  node_groups:
    - name: node-config-master
      labels: [node-role.kubernetes.io/master=true]
    - name: node-config-infra
      labels: [node-role.kubernetes.io/infra=true]
    - name: node-config-compute
      labels: [node-role.kubernetes.io/compute=true]
    - name: node-config-master-infra
      labels: [node-role.kubernetes.io/master=true, node-role.kubernetes.io/infra=true]
    - name: node-config-all-in-one
      labels: [node-role.kubernetes.io/master=true, node-role.kubernetes.io/infra=true, node-role.kubernetes.io/compute=true]
    - name: node-config-master-crio
      labels: [node-role.kubernetes.io/master=true, runtime=cri-o]
    - name: node-config-infra-crio
      labels: [node-role.kubernetes.io/infra=true, runtime=cri-o]
    - name: node-config-compute-crio
      labels: [node-role.kubernetes.io/compute=true, runtime=cri-o]
    - name: node-config-master-infra-crio
      labels: [node-role.kubernetes.io/master=true, node-role.kubernetes.io/infra=true, runtime=cri-o]
    - name: node-config-all-in-one-crio
      labels: [node-role.kubernetes.io/master=true, node-role.kubernetes.io/infra=true, node-role.kubernetes.io/compute=true, runtime=cri-o]
  selectors:
    - openshift_router_selector
    - openshift_registry_selector
    - openshift_hosted_router_selector
    - openshift_hosted_registry_selector
    - openshift_hosted_infra_selector
    - osm_default_node_selector
    - openshift_web_console_nodeselector
    - openshift_console_nodeselector
    - openshift_logging_es_nodeselector
    - openshift_logging_es_ops_nodeselector
    - openshift_logging_kibana_nodeselector
    - openshift_logging_curator_nodeselector
    - openshift_metrics_cassandra_nodeselector
    - openshift_metrics_hawkular_nodeselector
    - openshift_metrics_heapster_nodeselector
    - openshift_cluster_monitoring_operator_node_selector
    - openshift_prometheus_node_selector
    - template_service_broker_selector
    - ansible_service_broker_node_selector
  # The releases that read a selector, for those that came late or were dropped. The others ignore it.
  selector_releases:
    openshift_web_console_nodeselector: {since: "3.8.29"}
    openshift_console_nodeselector: {since: "3.11"}
    openshift_logging_es_nodeselector: {since: "3.5"}
    openshift_logging_es_ops_nodeselector: {since: "3.5"}
    openshift_logging_kibana_nodeselector: {since: "3.5"}
    openshift_logging_curator_nodeselector: {since: "3.5"}
    openshift_metrics_cassandra_nodeselector: {since: "3.5"}
    openshift_metrics_hawkular_nodeselector: {since: "3.5"}
    openshift_metrics_heapster_nodeselector: {since: "3.5"}
    openshift_cluster_monitoring_operator_node_selector: {since: "3.10.35"}
    openshift_prometheus_node_selector: {since: "3.7", before: "3.11.24"}
    template_service_broker_selector: {since: "3.7.16", before: "3.10"}
    ansible_service_broker_node_selector: {since: "3.9.15"}
let:
  # Before 3.10.0-0.65.0 nothing checks a node's group, and `openshift_node_labels` still labels the node.
  has_node_groups: >-
    (line is series('3.10', '3.11')) | default(vars.openshift_node_group_name is defined, unknown=true)
    and (line is not series('3.10.0') or run.build >= 65) | unless_false
  node_groups: vars.openshift_node_groups | default(data.node_groups)
  node_group_names: node_groups | map(attribute='name')
  nodes_without_group: hosts.nodes | selectattr('openshift_node_group_name', 'undefined') | map(attribute='name')
  groups_in_use: hosts.nodes | map(attribute='openshift_node_group_name') | unique
  # Each node's labels, as lists of key=value.
  labels_by_group: node_groups | selectattr('name', 'in', groups_in_use) | map(attribute='labels')
  labels_by_host: hosts.nodes | map(attribute='openshift_node_labels') | map('pairs')
  # The nodes that a scale-up adds can run pods too.
  new_labels_by_group: >-
    node_groups | selectattr('name', 'in', hosts.new_nodes | map(attribute='openshift_node_group_name')) | map(attribute='labels')
  new_labels_by_host: hosts.new_nodes | map(attribute='openshift_node_labels') | map('pairs')
  # Before 3.10 the kubelet's own arguments can label a node as well.
  no_kubelet_labels: ('node-labels' not in vars.openshift_node_kubelet_args) | unless_false
  # Up to 3.10.1 and 3.11.0-0.1.0, the installer gives the compute role to a lone node and to each node without a role.
  compute_role_added: >-
    (line is series('3.10.0', '3.10.1') or (line is series('3.11.0') and run.build <= 1))
    and (groups.nodes | length == 1 or labels_by_group | reject('superset', ['node-role.kubernetes.io/master=true'])
    | reject('superset', ['node-role.kubernetes.io/infra=true']))
  groups_are_sound: groups_in_use and not nodes_without_group and not groups_in_use | difference(node_group_names)
  selectors: vars | named(data.selectors) | selectattr('value')
  # Kubernetes sets these labels itself.
  plain_selectors: selectors | rejectattr('value', 'search', 'kubernetes\.io/(hostname|os|arch|instance|zone|region)')
  misspelt_selectors: >-
    selectors | selectattr('value', 'search', '\bnode.?r\w+\.k\w+\.\w+/')
    | rejectattr('value', 'search', 'node-role\.kubernetes\.io/')
  default_router_selector: >-
    not vars | named('openshift_router_selector', 'openshift_hosted_router_selector', 'openshift_hosted_infra_selector',
    'openshift_hosted_routers') and vars.openshift_hosted_manage_router | default(true) | bool
rules:
  - id: node-group-name-missing
    when:
      - has_node_groups and sanity_checked
      - (release is since('3.10')) | unless_false
      - nodes_without_group
    severity: error
    message: >-
      Every node needs an `openshift_node_group_name`, such as `node-config-master`, `node-config-infra` or
      `node-config-compute`. It is missing on {{ nodes_without_group }}.
    variables: openshift_node_group_name
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/node_group_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.65.0/roles/lib_utils/action_plugins/node_group_checks.py
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          n2
        - |
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          n2
        - |
          openshift-ansible-3.10.0-0.65.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          n2 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.10.0-0.64.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1

  - id: node-group-undefined
    each: groups_in_use | difference(node_group_names)
    when: has_node_groups and sanity_checked
    severity: error
    message: |-
      The node group {{ item }} is not among those of `openshift_node_groups`.
      You may mean {{ item | nearest(node_group_names) }}.
    variables: [openshift_node_group_name, openshift_node_groups]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/node_group_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.65.0/roles/lib_utils/action_plugins/node_group_checks.py
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          n2 openshift_node_group_name=node-config-compte
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          n2 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.10.0-0.64.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-mastr

  - id: node-groups-lack-role
    each: "['node-role.kubernetes.io/master=true', 'node-role.kubernetes.io/infra=true']"
    when:
      - has_node_groups and sanity_checked
      - vars.openshift_node_groups | first is mapping
      - item not in node_groups | map(attribute='labels') | flatten
    severity: error
    message: Your `openshift_node_groups` replaces the default groups, and at least one of its groups must have the label {{ item }}.
    variables: openshift_node_groups
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/node_group_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.65.0/roles/lib_utils/action_plugins/node_group_checks.py
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_node_groups=[{'name': 'all', 'labels': ['node-role.kubernetes.io/infra=true']}]
          [nodes]
          m1 openshift_node_group_name=all
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_node_groups=[{'name': 'all', 'labels': ['node-role.kubernetes.io/master=true', 'node-role.kubernetes.io/infra=true']}]
          [nodes]
          m1 openshift_node_group_name=all
        - |
          openshift-ansible-3.10.0-0.64.0
          [OSEv3:vars]
          openshift_node_groups=[{'name': 'all', 'labels': ['node-role.kubernetes.io/infra=true']}]

  - id: selector-misspelt
    each: misspelt_selectors
    when:
      - (not labels_by_group | select('superset', item.value | pairs)) | unless_false
      - (has_node_groups or not labels_by_host | select('superset', item.value | pairs)) | unless_false
      - (line is since(data.selector_releases[item.name].since)) | unless_false
      - (line is before(data.selector_releases[item.name].before)) | unless_false
    severity: warning
    message: |-
      {{ item.name }} asks for the label {{ item.value | pairs }}, which looks misspelt, so a pod with that selector would stay pending.
      You may mean {{ item.value | pairs | first | nearest(data.node_groups | map(attribute='labels') | flatten) }}.
    variables: "{{ item.name }}"
    explains: [{message: [No schedulable nodes found matching node selector, "didn't match node selector", MatchNodeSelector]}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_facts/defaults/main.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/openshift_manage_node/tasks/config.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          osm_default_node_selector=node-role.kubernets.io/compute=true
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          osm_default_node_selector=node-role.kubernetes.io/compute=true
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          osm_default_node_selector=noderole.kubernetes.io/app=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_labels="{'noderole.kubernetes.io/app': 'true'}"
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_prometheus_node_selector={"node-role.kubernets.io/infra": "true"}

  - id: selector-matches-no-node
    each: plain_selectors
    when:
      - has_node_groups and groups_are_sound
      - item not in misspelt_selectors
      - (not compute_role_added or item.value | pairs != ['node-role.kubernetes.io/compute=true']) | unless_false
      - not labels_by_group | select('superset', item.value | pairs)
      - (not new_labels_by_group | select('superset', item.value | pairs)) | unless_false
      - (line is since(data.selector_releases[item.name].since)) | unless_false
      - (line is before(data.selector_releases[item.name].before)) | unless_false
    severity: warning
    message: |-
      {{ item.name }} asks for {{ item.value | pairs }}, which no node gets from its node group, so a pod with that selector would stay pending.
      You may mean {{ item.value | pairs | first | nearest(labels_by_group | flatten) }}.
    variables: "{{ item.name }}"
    explains: [{message: [No schedulable nodes found matching node selector, didn't match node selector]}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/ensure_nodes_matching_selector.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.23-1/roles/openshift_prometheus/defaults/main.yaml
      - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/template_service_broker/defaults/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.1-1/roles/openshift_manage_node/tasks/set_default_node_role.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_router_selector='region=infra'
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.23-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_prometheus_node_selector={"region": "infra"}
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
        - |
          openshift-ansible-3.10.2-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          osm_default_node_selector=node-role.kubernetes.io/compute=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_router_selector='kubernetes.io/hostname=m1'
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_metrics_hawkular_nodeselector={"node-role.kubernetes.io/infra": "true"}
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.24-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_prometheus_node_selector={"region": "infra"}
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          template_service_broker_selector={"region": "infra"}
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          new_nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          osm_default_node_selector=node-role.kubernetes.io/compute=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          [new_nodes]
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.10.1-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          osm_default_node_selector=node-role.kubernetes.io/compute=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra

  - id: selector-matches-no-labelled-node
    # From 3.9 the installer adds node-role labels itself.
    each: plain_selectors | rejectattr('value', 'search', 'node.?r\w+\.')
    when:
      - line is before('3.10')
      - groups.nodes and no_kubelet_labels
      - not labels_by_host | select('superset', item.value | pairs)
      - (not new_labels_by_host | select('superset', item.value | pairs)) | unless_false
      - (line is since(data.selector_releases[item.name].since)) | unless_false
      - (line is before(data.selector_releases[item.name].before)) | unless_false
    severity: warning
    message: |-
      {{ item.name }} asks for {{ item.value | pairs }}, which is in no node's `openshift_node_labels`, so a pod with that selector would stay pending.
      You may mean {{ item.value | pairs | first | nearest(labels_by_host | flatten) }}.
    variables: "{{ item.name }}"
    explains: [{message: [No schedulable nodes found matching node selector, MatchNodeSelector]}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.9/inventory/hosts.example
      - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/openshift_node/defaults/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.16-1/roles/template_service_broker/defaults/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_router_selector='region=infar'
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.16-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          template_service_broker_selector={"region": "apps"}
          [masters]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
        - |
          openshift-ansible-3.5.60-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_logging_es_nodeselector={"region": "infra"}
          [masters]
          m1
          [nodes]
          m1
      reject:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_router_selector='region=infra'
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.15-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          template_service_broker_selector={"region": "infra"}
          [masters]
          m1
          [nodes]
          m1
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_router_selector='region=infra'
          openshift_node_kubelet_args={'node-labels': ['region=infra']}
          [masters]
          m1
          [nodes]
          m1
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          new_nodes
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_router_selector='region=infra'
          [masters]
          m1
          [new_nodes]
          n1 openshift_node_labels="{'region': 'infra'}"
          [nodes]
          m1

  - id: no-infra-node
    when:
      - has_node_groups and groups_are_sound and default_router_selector
      - "'node-role.kubernetes.io/infra=true' not in labels_by_group | flatten"
      - ('node-role.kubernetes.io/infra=true' not in new_labels_by_group | flatten) | unless_false
    severity: warning
    message: >-
      No node is in a group with the infra role, so the router has nowhere to run. Give one node
      `node-config-infra`, or a master `node-config-master-infra`.
    variables: openshift_node_group_name
    explains: [hosted-pod-not-running]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_hosted/defaults/main.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          new_nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master
          [new_nodes]
          n1 openshift_node_group_name=node-config-infra

  - id: no-infra-region
    when:
      - line is series('3.6', '3.7', '3.9')
      - groups.nodes and default_router_selector and no_kubelet_labels
      - "'region=infra' not in labels_by_host | flatten"
      - ('region=infra' not in new_labels_by_host | flatten) | unless_false
    severity: warning
    message: >-
      No node has the label `region=infra`, so the router has nowhere to run. Add
      `openshift_node_labels="{'region': 'infra'}"` to one node.
    variables: openshift_node_labels
    explains: [hosted-pod-not-running]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/openshift_hosted/defaults/main.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/openshift_node/defaults/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_node_kubelet_args={'max-pods': ['40']}
          [masters]
          m1
          [nodes]
          m1
          [etcd]
          m1
      reject:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_node_kubelet_args={'node-labels': ['region=infra']}
          [masters]
          m1
          [nodes]
          m1
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          new_nodes
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [new_nodes]
          n1 openshift_node_labels="{'region': 'infra'}"
          [nodes]
          m1

  - id: elasticsearch-selector-missing
    when:
      - line is series('3.11')
      - (line is not series('3.11.0') or run.build >= 6) | unless_false
      - vars.openshift_logging_install_logging | bool
      - vars.openshift_logging_es_nodeselector is undefined
    severity: error
    message: >-
      Logging is on, and fails late in the run without a node selector. For your infra nodes, set
      `openshift_logging_es_nodeselector={"node-role.kubernetes.io/infra":"true"}`.
    variables: openshift_logging_es_nodeselector
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/openshift-logging/private/config.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.0-0.6.0/playbooks/openshift-logging/private/config.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_logging_install_logging=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.0-0.6.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_logging_install_logging=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_logging_install_logging=true
          openshift_logging_es_nodeselector={"node-role.kubernetes.io/infra": "true"}
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.0-0.5.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_logging_install_logging=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
