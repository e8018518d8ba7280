vocabulary:
  installer_names:
    - openshift-ansible
    - openshift-ansible-playbooks
    - openshift-ansible-roles
    - openshift-ansible-docs
    - openshift-ansible-callback-plugins
    - openshift-ansible-filter-plugins
    - openshift-ansible-lookup-plugins
    - atomic-openshift-utils
    - ansible-openshift
    - origin-ansible
    - ose-ansible
  installer_series: '3\.(\d|1[01])|4\.\d\d?'
  installer_tag: openshift-ansible-{build}

  product_names: [OpenShift, OKD, Origin, OCP, RHOCP, OSE, Container Platform, OpenShift Enterprise]
  product_tools: [oc, oadm, origin-clients, origin-node, origin-master, atomic-openshift, metrics]
  # Origin 1.0 is left out, because that number is far more often the version of something else.
  releases: '1\.[1-5]|3\.(\d|1[01])|4\.\d\d?'
  release_variables: [openshift_upgrade_target, openshift_release, openshift_image_tag, openshift_pkg_version]
  release_clues:
    - '(?:openshift/origin|openshift3/ose)[a-z-]*:v(\d\.\d+)'
    - '\b(?:origin|atomic-openshift)(?:-[a-z]+){0,2}-(\d\.\d+)'
  # Only the entry points name the target. The files under playbooks/common are shared by later upgrades.
  upgrade_clues:
    - '(?:(?:byo/|^|[^/])openshift-cluster/|^|[^/])upgrades/(?:v\d_\d+_to_)?v(\d_\d+)/upgrade'
    - 'than the upgrade target version (\d\.\d+)'
  release_follows_installer: true

  other_software: [Kubernetes, Gluster, GlusterFS, Heketi, Open vSwitch, openvswitch, OVS, Calico, Elasticsearch, NFS]
  playbooks: [deploy_cluster, prerequisites, scaleup, redeploy-certificates, atomic-openshift-installer]

  # Every generation of the repository's issue template, newest first.
  placeholders:
    - Provide a brief … For example
    - Provide a brief … issue here
    - On a multi master … can no
    - longer scaleup … or masters
    - Please put the … code block
    - indicated below
    - Your ansible version per
    - version per ansible --version
    - If you're operating … git clone
    - The output of git describe
    - If you're running … via RPM or atomic-openshift-utils
    - If you're running … via RPM
    - The output of rpm -q … openshift-ansible
    - Place the output … below
    - VERSION INFORMATION HERE PLEASE
    - "[step 1]"
    - "[step 2]"
    - Describe what you … happen
    - Describe what is … happening
    - Example command … error messages
    - For long output … gist https://gist.github.com/
    - For long output … gist
    - Provide any additional … diagnose the issue
    - Your operating system and version
    - and version, ie
    - RHEL 7.2, Fedora 23
    - $ cat /etc/redhat-release
    - Your inventory file … configuration parameters
    - Your inventory file
    - Sample code, etc code, etc
    - Sample code, etc
    - EXTRA INFORMATION GOES HERE
    - HTPASSWD_AUTH
    - We are aware … htpasswd_auth failures
    - Please downgrade to ansible 2.2.0.0 … is released
    - You can track … issues/3111
    - Please erase this … to you
    - Thanks - 2017-01-31
    - Please provide a … your issue
    - provide the output of git describe
    - RPM or atomic-openshift-utils … openshift-ansible
    - Please also provide … ansible --version
    - Please the output … below
    - Please place output here
    - "[provide a description … issue]"
    - "[Your version of … --version`]"
    - "[The exact command you ran]"
    - "[if you're operating … git describe`]"
    - "[if you're running … atomic-openshift-utils openshift-ansible`]"
    - "[visit … welcome/index.html]"

  host_groups:
    [OSEv3, masters, nodes, etcd, lb, nfs, glusterfs, glusterfs_registry, new_masters, new_nodes, new_etcd, new_workers,
     workers, bootstrap]
  required_groups: [OSEv3, masters, nodes]
  variables_group: OSEv3

  secret_variables:
    [openshift_master_htpasswd_users, openshift_cluster_autoscaler_aws_key, openshift_logging_fluentd_shared_key]
  # These name a Kubernetes secret or a file.
  not_secret_variables: ["openshift_logging_*_client_key", ansible_service_broker_secrets, openshift_daemonset_config_secrets]
  example_secrets: [smartvm, kspass, tspass]
