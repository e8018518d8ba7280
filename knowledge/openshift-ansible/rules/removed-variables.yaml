# `first` is the tag that lists the variable as removed. Where the installer suggests a name that it never reads,
# `use` has the working one, or none.
data:
  removed_in_3_10:
    openshift_cockpit_deployer_basename: {first: "3.10.36", use: openshift_cockpit_deployer_image}
    openshift_cockpit_deployer_prefix: {first: "3.10.36", use: openshift_cockpit_deployer_image}
    openshift_cockpit_deployer_version: {first: "3.10.36", use: openshift_cockpit_deployer_image}
    openshift_descheduler_image_prefix: {first: "3.10", use: openshift_descheduler_image}
    openshift_descheduler_image_version: {first: "3.10", use: openshift_descheduler_image}
    openshift_docker_gc_version: {first: "3.10", use: openshift_docker_gc_image}
    openshift_grafana_proxy_image_prefix: {first: "3.10", use: openshift_grafana_proxy_image}
    openshift_grafana_proxy_image_version: {first: "3.10", use: openshift_grafana_proxy_image}
    openshift_hostname: {first: "3.10.54"}
    openshift_logging_curator_image_prefix: {first: "3.10", use: openshift_logging_curator_image}
    openshift_logging_curator_image_version: {first: "3.10", use: openshift_logging_curator_image}
    openshift_logging_elasticsearch_image_prefix: {first: "3.10", use: openshift_logging_elasticsearch_image}
    openshift_logging_elasticsearch_image_version: {first: "3.10", use: openshift_logging_elasticsearch_image}
    openshift_logging_elasticsearch_proxy_image_prefix: {first: "3.10", use: openshift_logging_elasticsearch_proxy_image}
    openshift_logging_elasticsearch_proxy_image_version: {first: "3.10", use: openshift_logging_elasticsearch_proxy_image}
    openshift_logging_fluentd_image_prefix: {first: "3.10", use: openshift_logging_fluentd_image}
    openshift_logging_fluentd_image_version: {first: "3.10", use: openshift_logging_fluentd_image}
    openshift_logging_image_prefix: {first: "3.10", use: openshift_logging_image}
    openshift_logging_image_verion: {first: "3.10", use: openshift_logging_image}
    openshift_logging_kibana_image_prefix: {first: "3.10", use: openshift_logging_kibana_image}
    openshift_logging_kibana_image_version: {first: "3.10", use: openshift_logging_kibana_image}
    openshift_logging_kibana_proxy_image_prefix: {first: "3.10", use: openshift_logging_kibana_proxy_image}
    openshift_logging_kibana_proxy_image_version: {first: "3.10", use: openshift_logging_kibana_proxy_image}
    openshift_logging_mux_image_prefix: {first: "3.10", use: openshift_logging_mux_image}
    openshift_logging_mux_image_version: {first: "3.10", use: openshift_logging_mux_image}
    openshift_metrics_image_prefix: {first: "3.10", use: "openshift_metrics_<component>_image"}
    openshift_metrics_image_version: {first: "3.10", use: "openshift_metrics_<component>_image"}
    openshift_prometheus_alertbuffer_image_prefix: {first: "3.10", use: openshift_prometheus_alertbuffer_image}
    openshift_prometheus_alertbuffer_image_version: {first: "3.10", use: openshift_prometheus_alertbuffer_image}
    openshift_prometheus_alertmanager_image_version: {first: "3.10", use: openshift_prometheus_alertmanager_image}
    openshift_prometheus_altermanager_image_prefix: {first: "3.10", use: openshift_prometheus_alertmanager_image}
    openshift_prometheus_image_prefix: {first: "3.10", use: openshift_prometheus_image}
    openshift_prometheus_image_version: {first: "3.10", use: openshift_prometheus_image}
    openshift_prometheus_node_exporter_image_prefix: {first: "3.10", use: openshift_prometheus_node_exporter_image}
    openshift_prometheus_node_exporter_image_version: {first: "3.10", use: openshift_prometheus_node_exporter_image}
    openshift_prometheus_proxy_image_prefix: {first: "3.10", use: openshift_prometheus_proxy_image}
    openshift_prometheus_proxy_image_version: {first: "3.10", use: openshift_prometheus_proxy_image}
    openshift_set_node_ip: {first: "3.10.147"}
    openshift_storage_glusterfs_block_version: {first: "3.10", use: openshift_storage_glusterfs_block_image}
    openshift_storage_glusterfs_heketi_version: {first: "3.10", use: openshift_storage_glusterfs_heketi_image}
    openshift_storage_glusterfs_registry_block_version: {first: "3.10", use: openshift_storage_glusterfs_registry_block_image}
    openshift_storage_glusterfs_registry_heketi_version: {first: "3.10", use: openshift_storage_glusterfs_registry_heketi_image}
    openshift_storage_glusterfs_registry_s3_version: {first: "3.10", use: openshift_storage_glusterfs_registry_s3_image}
    openshift_storage_glusterfs_registry_version: {first: "3.10", use: openshift_storage_glusterfs_registry_image}
    openshift_storage_glusterfs_s3_version: {first: "3.10", use: openshift_storage_glusterfs_s3_image}
    openshift_storage_glusterfs_version: {first: "3.10", use: openshift_storage_glusterfs_image}
    openshift_web_console_image_name: {first: "3.10", use: openshift_web_console_image}
    openshift_web_console_prefix: {first: "3.10", use: openshift_web_console_image}
    openshift_web_console_version: {first: "3.10", use: openshift_web_console_image}
  removed_in_3_11:
    logging_ops_hostname: {first: "3.11", use: openshift_logging_kibana_ops_hostname}
    openshift_cockpit_deployer_basename: {first: "3.11", use: openshift_cockpit_deployer_image}
    openshift_cockpit_deployer_prefix: {first: "3.11", use: openshift_cockpit_deployer_image}
    openshift_cockpit_deployer_version: {first: "3.11", use: openshift_cockpit_deployer_image}
    openshift_hosted_logging_curator_nodeselector: {first: "3.11", use: openshift_logging_curator_nodeselector}
    openshift_hosted_logging_curator_ops_nodeselector: {first: "3.11", use: openshift_logging_curator_ops_nodeselector}
    openshift_hosted_logging_deploy: {first: "3.11", use: openshift_logging_install_logging}
    openshift_hosted_logging_deployer_prefix: {first: "3.11"}
    openshift_hosted_logging_deployer_version: {first: "3.11"}
    openshift_hosted_logging_elasticsearch_cluster_size: {first: "3.11", use: openshift_logging_es_cluster_size}
    openshift_hosted_logging_elasticsearch_instance_ram: {first: "3.11", use: openshift_logging_es_memory_limit}
    openshift_hosted_logging_elasticsearch_nodeselector: {first: "3.11", use: openshift_logging_es_nodeselector}
    openshift_hosted_logging_elasticsearch_ops_cluster_size: {first: "3.11", use: openshift_logging_es_ops_cluster_size}
    openshift_hosted_logging_elasticsearch_ops_instance_ram: {first: "3.11", use: openshift_logging_es_ops_memory_limit}
    openshift_hosted_logging_elasticsearch_ops_nodeselector: {first: "3.11", use: openshift_logging_es_ops_nodeselector}
    openshift_hosted_logging_elasticsearch_pvc_prefix: {first: "3.11", use: openshift_logging_es_pvc_prefix}
    openshift_hosted_logging_enable_ops_cluster: {first: "3.11", use: openshift_logging_use_ops}
    openshift_hosted_logging_fluentd_nodeselector_label: {first: "3.11", use: openshift_logging_fluentd_nodeselector}
    openshift_hosted_logging_hostname: {first: "3.11", use: openshift_logging_kibana_hostname}
    openshift_hosted_logging_image_pull_secret: {first: "3.11", use: openshift_logging_image_pull_secret}
    openshift_hosted_logging_journal_read_from_head: {first: "3.11", use: openshift_logging_fluentd_journal_read_from_head}
    openshift_hosted_logging_journal_source: {first: "3.11", use: openshift_logging_fluentd_journal_source}
    openshift_hosted_logging_kibana_nodeselector: {first: "3.11", use: openshift_logging_kibana_nodeselector}
    openshift_hosted_logging_kibana_ops_nodeselector: {first: "3.11", use: openshift_logging_kibana_ops_nodeselector}
    openshift_hosted_logging_master_public_url: {first: "3.11", use: openshift_logging_master_public_url}
    openshift_hosted_logging_ops_hostname: {first: "3.11", use: openshift_logging_kibana_ops_hostname}
    openshift_hosted_logging_storage_access_modes: {first: "3.11", use: openshift_logging_storage_access_modes}
    openshift_hosted_logging_storage_host: {first: "3.11", use: openshift_logging_storage_host}
    openshift_hosted_logging_storage_kind: {first: "3.11", use: openshift_logging_storage_kind}
    openshift_hosted_logging_storage_labels: {first: "3.11", use: openshift_logging_storage_labels}
    openshift_hosted_logging_storage_volume_size: {first: "3.11", use: openshift_logging_storage_volume_size}
    openshift_hosted_loggingops_storage_host: {first: "3.11", use: openshift_loggingops_storage_host}
    openshift_hosted_loggingops_storage_kind: {first: "3.11", use: openshift_loggingops_storage_kind}
    openshift_hosted_loggingops_storage_labels: {first: "3.11", use: openshift_loggingops_storage_labels}
    openshift_hosted_loggingops_storage_volume_size: {first: "3.11", use: openshift_loggingops_storage_volume_size}
    openshift_hosted_metrics_deploy: {first: "3.11", use: openshift_metrics_install_metrics}
    openshift_hosted_metrics_deployer_prefix: {first: "3.11"}
    openshift_hosted_metrics_deployer_version: {first: "3.11"}
    openshift_hosted_metrics_public_url: {first: "3.11", use: openshift_metrics_hawkular_hostname}
    openshift_hosted_metrics_storage_access_modes: {first: "3.11", use: openshift_metrics_storage_access_modes}
    openshift_hosted_metrics_storage_host: {first: "3.11", use: openshift_metrics_storage_host}
    openshift_hosted_metrics_storage_kind: {first: "3.11", use: openshift_metrics_storage_kind}
    openshift_hosted_metrics_storage_labels: {first: "3.11", use: openshift_metrics_storage_labels}
    openshift_hosted_metrics_storage_nfs_directory: {first: "3.11", use: openshift_metrics_storage_nfs_directory}
    openshift_hosted_metrics_storage_volume_name: {first: "3.11", use: openshift_metrics_storage_volume_name}
    openshift_hosted_metrics_storage_volume_size: {first: "3.11", use: openshift_metrics_storage_volume_size}
    openshift_hostname: {first: "3.11.23"}
    openshift_node_kubelet_args: {first: "3.11", use: "openshift_node_groups[<item>].edits"}
    openshift_node_labels: {first: "3.11", use: "openshift_node_groups[<item>].labels"}
    openshift_set_node_ip: {first: "3.11.116"}
    oreg_auth_credentials_replace: {first: "3.11"}
    oreg_url_master: {first: "3.11", use: oreg_url}
    oreg_url_node: {first: "3.11", use: oreg_url}
rules:
  - id: removed-in-3-10-refused
    each: vars | named(data.removed_in_3_10)
    when:
      - line is series('3.10') and line is since('3.10.106') and sanity_checked
      - line is since(data.removed_in_3_10[item.name].first)
    severity: error
    message: |-
      This installer refuses the removed variable {{ item.name }}.
      Use {{ data.removed_in_3_10[item.name].use }} instead.
    variables: "{{ item.name }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.10/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.10.147-1
          [OSEv3:vars]
          openshift_set_node_ip=true
      reject:
        - |
          openshift-ansible-3.10.146-1
          [OSEv3:vars]
          openshift_set_node_ip=true

  - id: removed-in-3-10
    each: vars | named(data.removed_in_3_10)
    when:
      - line is series('3.10')
      - line is since(data.removed_in_3_10[item.name].first) | unless_false
      - not (line is since('3.10.106') and line is since(data.removed_in_3_10[item.name].first) and sanity_checked) | default(false, unknown=true)
    severity: warning
    message: |-
      {{ item.name }} is listed as removed in 3.10, and the later 3.10 installers refuse it.
      Use {{ data.removed_in_3_10[item.name].use }} instead.
    variables: "{{ item.name }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.10/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          openshift_metrics_image_version=v3.10
      reject:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:vars]
          openshift_metrics_image_version=v3.10

  - id: removed-in-3-11-refused
    each: vars | named(data.removed_in_3_11)
    when:
      - line is series('3.11') and line is since('3.11.74') and sanity_checked
      - line is since(data.removed_in_3_11[item.name].first)
    severity: error
    message: |-
      This installer refuses the removed variable {{ item.name }}.
      Use {{ data.removed_in_3_11[item.name].use }} instead.
    variables: "{{ item.name }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.74-1
          [masters]
          m1 openshift_hostname=m1
      reject:
        - |
          openshift-ansible-3.11.73-1
          [masters]
          m1 openshift_hostname=m1

  - id: removed-in-3-11
    each: vars | named(data.removed_in_3_11)
    when:
      - line is series('3.11')
      - line is since(data.removed_in_3_11[item.name].first) | unless_false
      - not (line is since('3.11.74') and line is since(data.removed_in_3_11[item.name].first) and sanity_checked) | default(false, unknown=true)
    severity: warning
    message: |-
      {{ item.name }} is listed as removed in 3.11, and the later 3.11 installers refuse it.
      Use {{ data.removed_in_3_11[item.name].use }} instead.
    variables: "{{ item.name }}"
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.73-1
          [masters]
          m1 openshift_hostname=m1
        - |
          openshift-ansible-3.11.74-1
          [OSEv3:vars]
          skip_sanity_checks=true
          [masters]
          m1 openshift_hostname=m1
      reject:
        - |
          openshift-ansible-3.11.74-1
          [masters]
          m1 openshift_hostname=m1

  - id: node-settings-ignored-in-3-10
    each: vars | named(['openshift_node_labels', 'openshift_node_kubelet_args'])
    when:
      - line is series('3.10')
      # The builds before 3.10.0-0.65.0 still label nodes from the inventory.
      - (line is not series('3.10.0') or run.build >= 65) | unless_false
    severity: note
    message: "{{ item.name }} is deprecated in 3.10. Labels and kubelet settings belong in `openshift_node_groups`."
    variables: "{{ item.name }}"
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.10/README.md
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.65.0/roles/openshift_facts/defaults/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [masters]
          m1 openshift_node_labels="{'a': 'b'}"
        - |
          openshift-ansible-3.10.0-0.65.0
          [masters]
          m1 openshift_node_labels="{'a': 'b'}"
      reject:
        - |
          openshift-ansible-3.9.45-1
          [masters]
          m1 openshift_node_labels="{'a': 'b'}"
        - |
          openshift-ansible-3.10.0-0.64.0
          [masters]
          m1 openshift_node_labels="{'a': 'b'}"

  - id: openshift-ip-ignored
    when: [installer is series('3.11'), installer is since('3.11.116'), vars.openshift_ip is defined]
    severity: note
    message: This installer no longer reads `openshift_ip`.
    variables: openshift_ip
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.116-1
          [masters]
          m1 openshift_ip=192.0.2.1
      reject:
        - |
          openshift-ansible-3.11.115-1
          [masters]
          m1 openshift_ip=192.0.2.1

  - id: cluster-method-ignored
    when: [line is since('3.9'), vars.openshift_master_cluster_method is defined]
    severity: note
    message: "`openshift_master_cluster_method` does nothing from 3.9 on, and can go."
    variables: openshift_master_cluster_method
    sources: [https://github.com/openshift/openshift-ansible/tree/release-3.9/roles/openshift_master]
    examples:
      match:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:vars]
          openshift_master_cluster_method=native
      reject:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:vars]
          openshift_master_cluster_method=native

  - id: console-extension-variables
    each: >-
      vars | named(
      ['openshift_master_extension_scripts', 'openshift_master_extension_stylesheets', 'openshift_master_extensions'])
    when:
      - line is since('3.9.3') and installs_masters
      # The first build of 3.10.0 is older than the check.
      - (line is not series('3.10.0') or run.build >= 2) | unless_false
    severity: error
    message: >-
      The installer refuses {{ item.name }}. Serve extensions by URL, with
      `openshift_web_console_extension_script_urls` and `openshift_web_console_extension_stylesheet_urls`.
    variables: "{{ item.name }}"
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.2.0/roles/openshift_sanitize_inventory/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:vars]
          openshift_master_extension_scripts=['a.js']
        - |
          openshift-ansible-3.10.0-0.2.0
          [OSEv3:vars]
          openshift_master_extension_scripts=['a.js']
      reject:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:vars]
          openshift_master_extension_scripts=['a.js']
        - |
          openshift-ansible-3.10.0-0.1.0
          [OSEv3:vars]
          openshift_master_extension_scripts=['a.js']
        - |
          openshift-ansible-4.2.0-201908020219
          [OSEv3:vars]
          openshift_master_extension_scripts=['a.js']
