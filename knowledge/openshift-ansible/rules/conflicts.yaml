data:
  other_network_plugins: [openshift_use_flannel, openshift_use_nuage, openshift_use_contiv, openshift_use_calico]
  cloud_variables:
    - provider: vsphere
      first: "3.9"
      names:
        - openshift_cloudprovider_vsphere_username
        - openshift_cloudprovider_vsphere_password
        - openshift_cloudprovider_vsphere_host
        - openshift_cloudprovider_vsphere_datacenter
        - openshift_cloudprovider_vsphere_datastore
    - provider: azure
      first: "3.10"
      names:
        - openshift_cloudprovider_azure_client_id
        - openshift_cloudprovider_azure_client_secret
        - openshift_cloudprovider_azure_tenant_id
        - openshift_cloudprovider_azure_subscription_id
        - openshift_cloudprovider_azure_resource_group
        - openshift_cloudprovider_azure_location
    - {provider: aws, first: "3.7", names: [openshift_clusterid]}
  brokers:
    - {remove: ansible_service_broker_remove, install: ansible_service_broker_install}
    - {remove: template_service_broker_remove, install: template_service_broker_install}
  # The releases in which the sanity check refuses NFS for each component.
  no_nfs:
    - {name: openshift_logging_storage_kind, until: "4.0"}
    - {name: openshift_loggingops_storage_kind, until: "4.0"}
    - {name: openshift_metrics_storage_kind, until: "4.0"}
    - {name: openshift_hosted_registry_storage_kind, until: "3.11"}
    - {name: openshift_prometheus_storage_kind, until: "3.11.40"}
  health_checks:
    [disk_availability, memory_availability, docker_storage, docker_image_availability, package_availability,
     package_version, package_update, curator, elasticsearch, fluentd, fluentd_config, kibana, logging,
     logging_index_time, etcd_imagedata_size, etcd_traffic, etcd_volume, diagnostics, ovs_version, sdn, "*"]
rules:
  - id: two-network-plugins
    each: data.other_network_plugins
    when: ["vars[item] | bool", vars.openshift_use_openshift_sdn | default(true) | bool, sanity_checked]
    severity: error
    message: Only one network plugin may be on. With {{ item }}, also set `openshift_use_openshift_sdn=false`.
    variables: ["{{ item }}", openshift_use_openshift_sdn]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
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

  - id: cloud-variables-missing
    each: data.cloud_variables
    when: [vars.openshift_cloudprovider_kind == item.provider, line is since(item.first), "item.names | reject('in', vars)"]
    severity: error
    message: "With the {{ item.provider }} cloud provider the installer also requires {{ item.names | reject('in', vars) }}."
    variables: "{{ item.names | reject('in', vars) }}"
    explains:
      - message: [Required variable(s) for azure provider not defined, Ensure correct variables are defined for gcp]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml]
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

  - id: broker-removed-and-installed
    each: data.brokers
    when: ["vars[item.remove] | bool", "vars[item.install] | default(true) | bool", line is since('3.7')]
    severity: error
    message: With {{ item.remove }} you must also set {{ item.install }} to `false`. It is true by default.
    variables: ["{{ item.remove }}", "{{ item.install }}"]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml]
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

  - id: console-port-differs
    when:
      - vars.openshift_master_console_port | int != vars.openshift_master_api_port | default(8443) | int
      - line is since('3.9.3')
    severity: error
    message: >-
      `openshift_master_console_port` is {{ vars.openshift_master_console_port }}, but it must equal
      `openshift_master_api_port`, which is {{ vars.openshift_master_api_port | default(8443) }}.
    variables: [openshift_master_console_port, openshift_master_api_port]
    explains: [{message: web console port must now match the API server port}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml]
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

  - id: nfs-unsupported
    each: data.no_nfs
    when:
      - vars[item.name] == 'nfs'
      - line is since('3.9.21') and line is before(item.until)
      - supported_only and sanity_checked
    severity: error
    message: The installer refuses `nfs` as {{ item.name }} unless you set `openshift_enable_unsupported_configurations=true`.
    variables: "{{ item.name }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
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

  - id: dynamic-storage-without-provisioner
    each: vars | named('openshift_*_storage_kind') | selectattr('value', 'eq', 'dynamic')
    when:
      - line is since('3.7') and supported_only and vars.dynamic_volumes_check | default(true) | bool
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

  - id: registry-glusterfs-not-given
    when:
      - vars.openshift_hosted_registry_storage_kind == 'glusterfs' and line is since('3.7.12') and supported_only
      - vars.openshift_hosted_registry_storage_glusterfs_ips is undefined
      - groups.masters and 'glusterfs' not in groups and 'glusterfs_registry' not in groups
    severity: error
    message: >-
      The registry's storage is `glusterfs`, but there is no `[glusterfs]` or `[glusterfs_registry]` group and no
      `openshift_hosted_registry_storage_glusterfs_ips`.
    variables: openshift_hosted_registry_storage_kind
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

  - id: registry-glusterfs-given-twice
    when:
      - vars.openshift_hosted_registry_storage_kind == 'glusterfs' and line is since('3.7.12') and supported_only
      - vars.openshift_hosted_registry_storage_glusterfs_ips and groups.glusterfs_registry
    severity: error
    message: Use either `openshift_hosted_registry_storage_glusterfs_ips` or a `[glusterfs_registry]` group. The installer refuses both together.
    variables: openshift_hosted_registry_storage_glusterfs_ips
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/unsupported.yml]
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

  - id: registry-s3-incomplete
    each: "['openshift_hosted_registry_storage_s3_bucket', 'openshift_hosted_registry_storage_s3_region']"
    when: [vars.openshift_hosted_registry_storage_provider == 's3', line is since('3.9'), "vars[item] is undefined"]
    severity: warning
    message: The registry's storage is S3, so the installer requires {{ item }}.
    variables: "{{ item }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_hosted/tasks/storage/s3.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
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
          openshift_hosted_registry_storage_provider=s3
          openshift_hosted_registry_storage_s3_bucket=images
          openshift_hosted_registry_storage_s3_region=eu-west-1
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute

  - id: old-prometheus-stack
    each: "['openshift_hosted_prometheus_deploy', 'openshift_hosted_grafana_deploy']"
    when: ["vars[item] | bool", line is since('3.11.24') and supported_only]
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

  - id: dnsmasq-off
    each: "['openshift_use_dnsmasq', 'openshift_node_dnsmasq_install_network_manager_hook']"
    when:
      - vars[item] is defined and not vars[item] | bool
      - line is series('3.7', '3.9', '3.10') and supported_only
    severity: error
    message: This release refuses to run with {{ item }} off. Remove that line.
    variables: "{{ item }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.10/roles/openshift_sanitize_inventory/tasks/unsupported.yml]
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

  - id: hostname-too-long
    when: [vars.openshift_public_hostname | length > 63, line is since('3.7') and sanity_checked]
    severity: error
    message: >-
      `openshift_public_hostname` may have at most 63 characters, and yours has {{ vars.openshift_public_hostname | length }}.
    variables: openshift_public_hostname
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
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
