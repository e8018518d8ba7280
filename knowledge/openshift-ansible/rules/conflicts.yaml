data:
  # The first installer that knows each plugin. Older ones ignore its variable.
  other_network_plugins:
    - {name: openshift_use_flannel, first: "3.0.8"}
    - {name: openshift_use_nuage, first: "3.0.37"}
    - {name: openshift_use_contiv, first: "3.5.21"}
    - {name: openshift_use_calico, first: "3.6.10"}
  # Each check came with the pre-release `build` of the version `first`.
  cloud_variables:
    - provider: vsphere
      first: "3.9.0"
      build: 36
      names:
        - openshift_cloudprovider_vsphere_username
        - openshift_cloudprovider_vsphere_password
        - openshift_cloudprovider_vsphere_host
        - openshift_cloudprovider_vsphere_datacenter
        - openshift_cloudprovider_vsphere_datastore
    - provider: azure
      first: "3.10.0"
      build: 22
      names:
        - openshift_cloudprovider_azure_client_id
        - openshift_cloudprovider_azure_client_secret
        - openshift_cloudprovider_azure_tenant_id
        - openshift_cloudprovider_azure_subscription_id
        - openshift_cloudprovider_azure_resource_group
        - openshift_cloudprovider_azure_location
    - {provider: aws, first: "3.7.0", build: 171, names: [openshift_clusterid]}
  brokers:
    - {remove: ansible_service_broker_remove, install: ansible_service_broker_install}
    - {remove: template_service_broker_remove, install: template_service_broker_install}
  # The releases in which the sanity check refuses NFS for each component.
  no_nfs:
    - {name: openshift_logging_storage_kind, until: "4.0"}
    - {name: openshift_loggingops_storage_kind, until: "4.0"}
    - {name: openshift_metrics_storage_kind, until: "4.0"}
    - {name: openshift_hosted_registry_storage_kind, until: "3.11"}
    - {name: openshift_prometheus_storage_kind, until: "3.11.41"}
  health_checks:
    [disk_availability, memory_availability, docker_storage, docker_image_availability, package_availability,
     package_version, package_update, curator, elasticsearch, fluentd, fluentd_config, kibana, logging,
     logging_index_time, etcd_imagedata_size, etcd_traffic, etcd_volume, diagnostics, ovs_version, sdn, "*"]
rules:
  - id: two-network-plugins
    each: data.other_network_plugins
    when:
      - vars[item.name] | bool and vars.openshift_use_openshift_sdn | default(true) | bool
      - sanity_checked and installs_masters
      - line is since(item.first) | unless_false
    severity: error
    message: Only one network plugin may be on. With {{ item.name }}, also set `openshift_use_openshift_sdn=false`.
    variables: ["{{ item.name }}", openshift_use_openshift_sdn]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.6.10-1/roles/openshift_common/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_calico=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_calico=true
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          OpenShift Origin 1.4
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_flannel=true
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_calico=true
          openshift_use_openshift_sdn=false
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.6.9-1
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_calico=true
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          OpenShift Origin 1.4
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_contiv=true
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_calico=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: cloud-variables-missing
    each: data.cloud_variables
    when:
      - vars.openshift_cloudprovider_kind == item.provider and line is since(item.first) and installs_masters
      - (line is not series(item.first) or run.build >= item.build) | unless_false
      - item.names | reject('in', vars)
    severity: error
    message: "With the {{ item.provider }} cloud provider the installer also requires {{ item.names | reject('in', vars) }}."
    variables: "{{ item.names | reject('in', vars) }}"
    explains:
      - message: [Required variable(s) for azure provider not defined, Ensure correct variables are defined for gcp]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.171.0/roles/openshift_sanitize_inventory/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_cloudprovider_kind=aws
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.7.0-0.171.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_cloudprovider_kind=aws
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          OpenShift Origin 3.7
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_cloudprovider_kind=aws
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_cloudprovider_kind=aws
          openshift_clusterid=test
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.7.0-0.170.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_cloudprovider_kind=aws
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_cloudprovider_kind=aws
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: broker-removed-and-installed
    each: data.brokers
    when:
      - vars[item.remove] | bool and vars[item.install] | default(true) | bool
      - line is since('3.7') and installs_masters
      - (line is not series('3.7.0') or run.build >= 192) | unless_false
    severity: error
    message: With {{ item.remove }} you must also set {{ item.install }} to `false`. It is true by default.
    variables: ["{{ item.remove }}", "{{ item.install }}"]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.192.0/roles/openshift_sanitize_inventory/tasks/main.yml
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
          ansible_service_broker_remove=true
          [masters]
          m1
          [etcd]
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
          [OSEv3:vars]
          openshift_deployment_type=origin
          ansible_service_broker_remove=true
          ansible_service_broker_install=false
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.0-0.191.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          ansible_service_broker_remove=true
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          ansible_service_broker_remove=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: console-port-differs
    when:
      - vars.openshift_master_console_port | int != vars.openshift_master_api_port | default(8443) | int
      - line is since('3.9.3') and installs_masters
      - (line is not series('3.10.0') or run.build >= 2) | unless_false
    severity: error
    message: >-
      `openshift_master_console_port` is {{ vars.openshift_master_console_port }}, but it must equal
      `openshift_master_api_port`, which is {{ vars.openshift_master_api_port | default(8443) }}.
    variables: [openshift_master_console_port, openshift_master_api_port]
    explains: [{message: web console port must now match the API server port}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.2.0/roles/openshift_sanitize_inventory/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_console_port=443
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_console_port=443
          openshift_master_api_port=443
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.10.0-0.1.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_console_port=443
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_console_port=443
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: nfs-unsupported
    each: data.no_nfs
    when:
      - vars[item.name] == 'nfs'
      - line is since('3.9.21') and line is before(item.until)
      - (line is not series('3.10.0') or run.build >= 20) | unless_false
      - supported_only and sanity_checked
    severity: error
    message: The installer refuses `nfs` as {{ item.name }} unless you set `openshift_enable_unsupported_configurations=true`.
    variables: "{{ item.name }}"
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.20.0/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.40-1/roles/lib_utils/action_plugins/sanity_checks.py
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=nfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.40-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_prometheus_storage_kind=nfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
        - |
          openshift-ansible-3.10.0-0.20.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_metrics_storage_kind=nfs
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
          openshift_hosted_registry_storage_kind=nfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.10.0-0.19.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_metrics_storage_kind=nfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: dynamic-storage-without-provisioner
    each: vars | named('openshift_*_storage_kind') | selectattr('value', 'eq', 'dynamic')
    when:
      - line is since('3.7') and installs_masters and supported_only and vars.dynamic_volumes_check | default(true) | bool
      - vars.openshift_cloudprovider_kind is undefined and not vars.openshift_master_dynamic_provisioning_enabled | bool
    severity: error
    message: >-
      {{ item.name }} is `dynamic`, but nothing provisions volumes. Set a cloud provider, or
      `openshift_master_dynamic_provisioning_enabled=true` if you have another provisioner.
    variables: "{{ item.name }}"
    explains: [{message: without enabling dynamic provisioning nor setting a cloud provider}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/unsupported.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_metrics_storage_kind=dynamic
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_metrics_storage_kind=dynamic
          openshift_master_dynamic_provisioning_enabled=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_metrics_storage_kind=dynamic
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: registry-glusterfs-not-given
    when:
      - vars.openshift_hosted_registry_storage_kind == 'glusterfs' and line is since('3.7.12') and supported_only
      - line is not series('3.8.0') and installs_masters
      - vars.openshift_hosted_registry_storage_glusterfs_ips is undefined
      - groups.masters and 'glusterfs' not in groups and 'glusterfs_registry' not in groups
    severity: error
    message: >-
      The registry's storage is `glusterfs`, but there is no `[glusterfs]` or `[glusterfs_registry]` group and no
      `openshift_hosted_registry_storage_glusterfs_ips`.
    variables: openshift_hosted_registry_storage_kind
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/unsupported.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.8.1-1/roles/openshift_sanitize_inventory/tasks/unsupported.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          glusterfs_registry
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [glusterfs_registry]
          n1
          n2
          n3
        - |
          openshift-ansible-3.8.0-0.13.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: registry-glusterfs-given-twice
    when:
      - vars.openshift_hosted_registry_storage_kind == 'glusterfs' and line is since('3.7.12') and supported_only
      - line is not series('3.8.0') and installs_masters
      - vars.openshift_hosted_registry_storage_glusterfs_ips and groups.glusterfs_registry
    severity: error
    message: Use either `openshift_hosted_registry_storage_glusterfs_ips` or a `[glusterfs_registry]` group. The installer refuses both together.
    variables: openshift_hosted_registry_storage_glusterfs_ips
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/unsupported.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.8.1-1/roles/openshift_sanitize_inventory/tasks/unsupported.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          glusterfs_registry
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          openshift_hosted_registry_storage_glusterfs_ips=['192.0.2.1']
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [glusterfs_registry]
          n1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          glusterfs_registry
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
          [glusterfs_registry]
          n1
        - |
          openshift-ansible-3.8.0-0.13.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          openshift_hosted_registry_storage_glusterfs_ips=['192.0.2.1']
          [glusterfs_registry]
          n1
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=glusterfs
          openshift_hosted_registry_storage_glusterfs_ips=['192.0.2.1']
          [glusterfs_registry]
          n1
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: registry-s3-incomplete
    each: "['openshift_hosted_registry_storage_s3_bucket', 'openshift_hosted_registry_storage_s3_region']"
    when:
      - vars.openshift_hosted_registry_storage_provider == 's3' and vars[item] is undefined
      - line is since('3.9') and installs_masters
      # The provider is read only when the installer deploys a registry on object storage.
      - (vars.openshift_hosted_registry_storage_kind == 'object') | unless_false
      - vars.openshift_hosted_manage_registry | default(true) | bool | unless_false
    severity: warning
    message: The registry's storage is S3, so the installer requires {{ item }}.
    variables: "{{ item }}"
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_hosted/tasks/storage/s3.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_hosted/tasks/registry.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/openshift-hosted/private/openshift_hosted_registry.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=object
          openshift_hosted_registry_storage_provider=s3
          openshift_hosted_registry_storage_s3_bucket=images
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=object
          openshift_hosted_registry_storage_provider=s3
          openshift_hosted_registry_storage_s3_bucket=images
          openshift_hosted_registry_storage_s3_region=eu-west-1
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
          openshift_hosted_registry_storage_provider=s3
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=object
          openshift_hosted_registry_storage_provider=s3
          openshift_hosted_manage_registry=false
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_registry_storage_kind=object
          openshift_hosted_registry_storage_provider=s3
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: old-prometheus-stack
    each: "['openshift_hosted_prometheus_deploy', 'openshift_hosted_grafana_deploy']"
    when: ["vars[item] | bool", line is since('3.11.24') and supported_only, installs_masters]
    severity: error
    message: This installer refuses {{ item }}. Remove it; the cluster monitoring operator installs Prometheus and Grafana.
    variables: "{{ item }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/unsupported.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_prometheus_deploy=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_prometheus_deploy=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_hosted_prometheus_deploy=true
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: dnsmasq-off
    each: "['openshift_use_dnsmasq', 'openshift_node_dnsmasq_install_network_manager_hook']"
    when:
      - vars[item] is defined and not vars[item] | bool
      - line is series('3.7', '3.9', '3.10') and supported_only
      - (item == 'openshift_use_dnsmasq' or line is not series('3.7.0') or run.build >= 176) | unless_false
    severity: error
    message: This release refuses to run with {{ item }} off. Remove that line.
    variables: "{{ item }}"
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.10/roles/openshift_sanitize_inventory/tasks/unsupported.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.176.0/roles/openshift_sanitize_inventory/tasks/unsupported.yml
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
          openshift_use_dnsmasq=false
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.0-0.175.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_dnsmasq=false
          [masters]
          m1
          [etcd]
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
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_use_dnsmasq=true
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1
        - |
          openshift-ansible-3.7.0-0.175.0
          [OSEv3:children]
          masters
          etcd
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_node_dnsmasq_install_network_manager_hook=false
          [masters]
          m1
          [etcd]
          m1
          [nodes]
          m1 openshift_node_labels="{'region': 'infra'}"
          n1

  - id: hostname-too-long
    when:
      - vars.openshift_public_hostname | length > 63
      - line is since('3.7') and sanity_checked and installs_masters
      - (line is not series('3.7.0') or run.build >= 127) | unless_false
    severity: error
    message: >-
      `openshift_public_hostname` may have at most 63 characters, and yours has {{ vars.openshift_public_hostname | length }}.
    variables: openshift_public_hostname
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.127.0/playbooks/common/openshift-cluster/sanity_checks.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [masters]
          m1 openshift_public_hostname=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
      reject:
        - |
          openshift-ansible-3.11.43-1
          [masters]
          m1 openshift_public_hostname=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        - |
          openshift-ansible-3.7.0-0.125.0
          [OSEv3:vars]
          openshift_public_hostname=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:vars]
          openshift_public_hostname=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa

  - id: health-check-misspelt
    each: vars.openshift_disable_check | split(',') | difference(data.health_checks)
    when: item is search('^[\w-]+$')
    severity: warning
    message: |-
      `openshift_disable_check` names {{ item }}, which is no health check, so it disables nothing.
      You may mean {{ item | nearest(data.health_checks) }}.
    variables: openshift_disable_check
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_health_checker/action_plugins/openshift_health_check.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_disable_check=disk_availability, memory_availabilty
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_disable_check=disk_availability, memory_availability
