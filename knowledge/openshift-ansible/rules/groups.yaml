rules:
  - id: group-missing
    each: "['masters', 'nodes']"
    when:
      - line is before('4.0') | unless_false
      - groups.all
      - not groups[item]
      - groups.masters or groups.nodes
      # That playbook only subscribes hosts, and builds no cluster.
      - (run.playbook != 'rhel_subscribe.yml') | unless_false
    severity: warning
    message: The inventory has no hosts in the group {{ item }}, which every cluster needs.
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/init/evaluate_groups.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
      reject:
        - |
          ansible-playbook -i hosts playbooks/byo/rhel_subscribe.yml
          [OSEv3:children]
          masters
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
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

  - id: etcd-group-empty
    when: [line is series('3.9') or (line is series('3.7') and line is since('3.7.31')), groups.masters, not groups.etcd]
    severity: error
    message: The inventory has no `[etcd]` hosts, and embedded etcd is no longer supported. List your masters there.
    explains: [{message: Running etcd as an embedded service is no longer supported}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.9/playbooks/init/evaluate_groups.yml]
    examples:
      match:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          nodes
          [masters]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
      reject:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1

  - id: etcd-count-refused
    when:
      - installer is series('3.7') and installer is before('3.7.31')
      # The check came with 3.7.0-0.126.4, and 127 is the first build whose every tag has it.
      - (line is not series('3.7.0') or run.build >= 127) | unless_false
      - groups.etcd
      - groups.etcd | length not in [1, 3]
      - groups.etcd | length != 5 or installer is before('3.7.24')
    severity: error
    message: This installer refuses {{ groups.etcd | length }} hosts in `[etcd]`. Use one or three.
    explains: [{message: Running etcd as an embedded service is no longer supported}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.23-1/playbooks/common/openshift-cluster/evaluate_groups.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.126.4/playbooks/common/openshift-cluster/evaluate_groups.yml
    examples:
      match:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [masters]
          m1
          [etcd]
          m1
          n1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.0-0.127.0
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
          m2
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
      reject:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [masters]
          m1
          [etcd]
          m1
          n1
          n2
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.0-0.126.3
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
          m2
          [nodes]
          m1

  - id: etcd-count-even
    when:
      - groups.etcd
      - groups.etcd | length is even
      - not (installer is series('3.7') and installer is before('3.7.31')) | default(false, unknown=true)
    severity: note
    # The message does not say that the installer accepts the number, because 3.8 and the builds before 3.9.0-0.42.0 refuse it.
    message: You list {{ groups.etcd | length }} hosts in `[etcd]`, but an even number survives no more failures than one host fewer.
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/init/evaluate_groups.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.9.0-0.41.0/playbooks/init/evaluate_groups.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [masters]
          m1
          [etcd]
          m1
          n1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.9.0-0.41.0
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
          m2
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [masters]
          m1
          [etcd]
          m1
          n1
          n2
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute

  - id: several-nfs-hosts
    when:
      - line is since('3.7') and installs_masters
      # Before 3.7.0-0.124.0 the check takes the list of hosts for a group's name, so it counts none.
      - (line is not series('3.7.0') or run.build >= 124) | unless_false
      - groups.nfs | length > 1
    severity: error
    message: The installer refuses more than one host in `[nfs]`, and you list {{ groups.nfs }}.
    explains: [{message: The nfs group must be limited to one host}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/init/evaluate_groups.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.123.0/playbooks/common/openshift-cluster/evaluate_groups.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          nfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [nfs]
          m1
          n1
        - |
          openshift-ansible-3.7.0-0.124.0
          [OSEv3:children]
          masters
          nfs
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nfs]
          m1
          m2
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          nfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [nfs]
          m1
        - |
          openshift-ansible-3.7.0-0.123.0
          [OSEv3:children]
          masters
          nfs
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nfs]
          m1
          m2
          [nodes]
          m1
        - |
          openshift-ansible-4.1.0-201905191700
          [OSEv3:children]
          masters
          nfs
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nfs]
          m1
          m2
          [nodes]
          m1

  - id: group-outside-osev3
    each: "['masters', 'nodes', 'etcd', 'lb', 'nfs', 'glusterfs', 'glusterfs_registry', 'new_nodes', 'new_masters']"
    when: ["groups[item]", children.OSEv3, "groups[item] | difference(groups.OSEv3)"]
    severity: note
    message: The group {{ item }} is not under `[OSEv3:children]`, so {{ groups[item] | difference(groups.OSEv3) }} would get none of `[OSEv3:vars]`.
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/inventory/hosts.example]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [lb]
          lb1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [lb]
          m1

  - id: masters-without-cluster-hostname
    when:
      - line is since('3.11.155') and line is before('4.0')
      - groups.masters | length > 1
      # If there are new masters, the installer counts only those.
      - (groups.new_masters | length != 1) | unless_false
      - vars.openshift_master_cluster_hostname is undefined
    severity: error
    message: With several masters the installer requires `openshift_master_cluster_hostname`. Set it to the load balancer's name.
    variables: openshift_master_cluster_hostname
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/init/evaluate_groups.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.155-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          n1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.154-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          n1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-4.0.0-0.100.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          m2
          [nodes]
          m1
        - |
          openshift-ansible-3.11.155-1
          [OSEv3:children]
          masters
          new_masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          m2
          [new_masters]
          m3
          [nodes]
          m1

  - id: masters-without-cluster-method
    when:
      - line is series('3.6', '3.7')
      - groups.masters | length > 1
      - vars.openshift_master_cluster_method not in ['native', 'pacemaker']
      # In 3.7 the default is `native`, so only a wrong value is refused.
      - line is series('3.6') or vars.openshift_master_cluster_method is defined
    severity: error
    message: With several masters this release requires `openshift_master_cluster_method=native`.
    variables: openshift_master_cluster_method
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.7/roles/openshift_master/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.6/roles/openshift_master/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.7/roles/openshift_master_facts/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.6.173.0.96-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          n1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_cluster_method=haproxy
          [masters]
          m1
          m2
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
      reject:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_cluster_method=native
          [masters]
          m1
          n1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          m2
          [nodes]
          m1

  - id: master-unschedulable
    when:
      - line is since('3.9.30') and installs_masters
      - (line is not series('3.10.0') or run.build >= 30) | unless_false
      # If there are new masters, the installer checks only those.
      - (not groups.new_masters) | unless_false
      - unschedulable_masters
    severity: error
    message: The installer refuses `openshift_schedulable=false` on any master. Remove it from {{ unschedulable_masters }}.
    variables: openshift_schedulable
    explains: [{message: No schedulable masters found}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.30.0/roles/openshift_sanitize_inventory/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [masters]
          m1 openshift_schedulable=false
        - |
          openshift-ansible-3.10.0-0.30.0
          [masters]
          m1 openshift_schedulable=false
      reject:
        - |
          openshift-ansible-3.9.14-1
          [masters]
          m1 openshift_schedulable=false
        - |
          openshift-ansible-3.10.0-0.29.0
          [masters]
          m1 openshift_schedulable=false
        - |
          openshift-ansible-4.1.0-201905191700
          [masters]
          m1 openshift_schedulable=false
        - |
          openshift-ansible-3.10.47-1
          [masters]
          m1 openshift_schedulable=false
          [new_masters]
          m2

  - id: too-few-glusterfs-nodes
    when:
      - groups.glusterfs
      - groups.glusterfs | length < 3
      - vars.openshift_storage_glusterfs_is_native | default(true) | bool
    severity: warning
    message: Containerized GlusterFS needs at least three nodes, and `[glusterfs]` has {{ groups.glusterfs | length }}.
    explains: [{message: There must be at least three GlusterFS nodes specified}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_storage_glusterfs/tasks/glusterfs_deploy.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          glusterfs
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [glusterfs]
          n1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          glusterfs
          [OSEv3:vars]
          openshift_deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [glusterfs]
          n1
          n2
          n3
let:
  unschedulable_masters: >-
    hosts.masters | selectattr('openshift_schedulable', 'in', [false, 'false', 'False', 'no']) | map(attribute='name')
