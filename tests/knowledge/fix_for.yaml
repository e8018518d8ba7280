# Which variant of a cause's fix each report gets, by pack and then by id. test_fix_for.py reads it.
# Write a report as a reporter would, from what the variant and its cause say, and not from its condition.
#
#   version      the installer's version
#   text         what the reporter typed or pasted
#   task, error  the name and the message of the task that failed
#   gets         words that only the expected variant has among the cause's variants

kubespray:
  access-ip-not-pingable:
    - {version: 2.14.2, task: Stop if access_ip is not pingable, error: 100% packet loss, gets: the only switch}
  ansible-differs-from-pinned:
    - {text: ERROR! 'tags' is not a valid attribute for a TaskInclude, gets: v2.11.0 or later}
    - {version: 2.10.0, text: ansible 2.9.6, gets: -r requirements.txt 'ansible<2.8'}
  ansible-version-out-of-range:
    - {version: 2.9.0, gets: sets no upper limit}
    - text: |-
        ansible 2.7.1
        TASK [Check ansible version !=2.7.0] ****
        fatal: [localhost]: FAILED! => {"assertion": "ansible_version.string is version(\"2.7.0\", \"<\")",
        "evaluated_to": false, "msg": "Ansible V2.7.0 can't be used"}
      gets: wrongly refuses every Ansible
  api-address-not-in-certificate:
    - {version: 2.11.0, gets: only for a new cluster}
    - version: 2.8.3
      text: "Unable to connect to the server: x509: certificate is valid for 10.233.0.1, not 203.0.113.4"
      gets: run several addresses together
    - version: 2.19.0
      text: |-
        kube_vip_enabled: true
        kube_vip_address: 10.0.0.100
        Unable to connect to the server: x509: certificate is valid for 10.233.0.1, 10.0.0.4, not 10.0.0.100
      gets: leaves `kube_vip_address` out
    - version: 2.28.0
      text: "Unable to connect to the server: x509: certificate is valid for 10.233.0.1, not 192.168.1.4"
      gets: v2.28.1 restores it
  boolean-given-as-string:
    - {version: 2.2.1, task: Stop if known booleans are set as strings, error: Assertion failed, gets: no value passes}
    - version: 2.3.0
      task: Stop if known booleans are set as strings
      error: "'RBAC' in authorization_modes or kubeadm_enabled isn't a bool"
      gets: "`rbac_enabled`"
  calico-pool-differs-from-inventory:
    - {version: 2.17.1, error: Your inventory doesn't match the current cluster configuration, gets: as a number}
  calico-too-old-to-upgrade:
    - version: 2.15.0
      error: Your version of calico is not fresh enough for upgrade. Minimum version v3.15.2
      gets: from Kubespray 2.14
  certificate-address-is-not-an-ip:
    - {error: a2i_GENERAL_NAME:bad ip address:v3_alt.c:476:value=False, gets: could not work out an address}
    - {error: "a2i_GENERAL_NAME:bad ip address:v3_alt.c:476:value=[2001:db8::4]", gets: square brackets}
  checkout-lost-symlinks:
    - task: "bootstrap-os : Include tasks"
      error: included task files must contain a list of tasks
      gets: has no links
  checksums-lack-architecture:
    - {text: "'dict object' has no attribute 'ppc64le'", gets: Use Kubespray 2.27}
    - {text: "'dict object' has no attribute 's390x'", gets: no checksums at all}
  cilium-chart-unreachable:
    - version: 2.29.0
      error: looks like "https://helm.cilium.io" is not a valid chart repository or cannot be reached
      gets: set `https_proxy`
  cluster-certificates-expired:
    - version: 2.15.1
      text: 'Unable to connect to the server: x509: certificate has expired or is not yet valid'
      gets: kubeadm alpha certs
  cluster-dns-loop:
    - {version: 2.17.1, gets: host_resolvconf}
  collection-role-has-hyphen:
    - version: 2.28.0
      text: ERROR! the role 'kubernetes_sigs.kubespray.kubespray-defaults' was not found in /srv/roles
      gets: Call them
  confirmation-not-given:
    - {version: 2.16.0, text: Delete nodes confirmation failed, gets: delete_nodes_confirmation}
  connection-not-answered:
    - {task: Wait for the registry, error: Timeout when waiting for 127.0.0.1:5000, gets: the host's own}
  crio-runroot-not-set:
    - {version: 2.20.0, text: 'crio[1830]: level=fatal msg="no storage root specified"', gets: graphroot}
  csr-approver-cannot-start:
    - {version: 2.28.0, error: "release kubelet-csr-approver failed, and has been uninstalled", gets: from the events}
  docker-version-not-in-repository:
    - {error: "E: Version '1.6.28-2' for 'containerd.io' was not found", gets: "`docker_containerd_version`"}
  dockerproject-repository-gone:
    - version: 2.14.2
      error: "https://yum.dockerproject.org/repo/main/centos/7/repodata/repomd.xml: [Errno 14] HTTPS Error 404"
      gets: Remove that repository
  download-checksum-mismatch:
    - version: 2.8.3
      text: The nodes run Linux 4.15.0 aarch64.
      error: The checksum for /tmp/releases/kubeadm did not match 361b0e0e; it was 4d6b6653.
      gets: 32-bit ARM
  download-directory-emptied:
    - version: 2.11.0
      task: download_container | Copy image to ansible host cache
      error: 'rsync: link_stat "/tmp/releases/images/pause_3.1.tar" failed: No such file or directory (2)'
      gets: "`download_run_once: false`"
  download-localhost-prerequisites:
    - {version: 2.12.5, error: User is not in docker group and cannot become root., gets: the test itself used `sudo`}
  download-url-not-found:
    - version: 2.28.0
      task: Download_file | Download item
      error: |-
        HTTP Error 404: Not Found for https://mirror.example.test/dl.k8s.io/release/1.32.5/bin/linux/amd64/kubeadm
      gets: have no `v`
    - version: 2.18.0
      task: download_file | Download item
      error: "HTTP Error 404: Not Found for https://github.com/opencontainers/runc/releases/download/v1.0.3/runc.arm64"
      gets: no build for ARM
  etcd-certs-missing-for-new-worker:
    - {version: 2.28.0, task: Gather node certs, error: "tar: node-w4.pem: Cannot stat", gets: Add the node with}
  etcd-member-add-too-fast:
    - version: 2.16.0
      task: Join Member | Ensure member is in etcd cluster
      error: context deadline exceeded
      gets: only once
    - {version: 2.12.5, task: Add member to etcd cluster, error: "etcdserver: unhealthy cluster", gets: raise `retries`}
  etcd-member-already-removed:
    - version: 2.28.0
      text: |-
        [etcd]
        node3 ip=10.0.0.3 access_ip=192.168.1.3
      task: Remove member from cluster
      error: list object has no element 0
      gets: listed at its `access_ip`
  etcd-state-from-earlier-attempt:
    - text: |-
        I replaced a master, and etcd-events.service on the new one does not start.
        etcd: request cluster ID mismatch (got 6b4bc4b8 want 629f6191)
      gets: separate events cluster
  even-etcd-count:
    - text: ansible-playbook -i hosts.ini recover-control-plane.yml
      task: Stop if even number of etcd hosts
      error: Assertion failed
      gets: "`broken_etcd`"
    - version: 2.28.0
      text: ansible-playbook -i hosts.ini remove-node.yml -e node=node4
      task: Stop if even number of etcd hosts
      error: Assertion failed
      gets: also stops `remove-node.yml`
  hostname-module-unsupported:
    - {error: hostname module cannot be used on platform Linux (Flatcar), gets: Flatcar needs Kubespray 2.18}
  image-not-in-registry:
    - version: 2.15.0
      task: Download image if required
      error: manifest for k8s.gcr.io/kube-proxy:1.19.7 not found
      gets: Put a `v`
    - version: 2.15.0
      task: Download image if required
      error: manifest for gcr.io/google-containers/kube-proxy:v1.19.7 not found
      gets: Remove `kube_image_repo`
    - version: 2.15.1
      task: Download image if required
      error: manifest for k8s.gcr.io/coredns:1.8.0 not found
      gets: "`coredns/coredns`"
  inventory-name-not-dns-label:
    - task: Stop if bad hostname
      error: Hostname must consist of lower case alphanumeric characters or '-'
      gets: refuses dots too
  ip-not-on-host:
    - version: 2.18.1
      text: |-
        [all]
        node1 ip=2001:db8::4
      task: Stop if ip var does not match local ips
      error: Assertion failed
      gets: refuses every IPv6 address
  kubeadm-name-not-dns:
    - {error: 'apiServer.certSANs: Invalid value: "": altname is not a valid IP address', gets: The name is empty}
    - {version: 2.8.2, error: 'apiServerCertSANs: Invalid value: "10.0.0.410.0.0.5"', gets: keeps them apart}
  kubelet-option-removed:
    - version: 2.19.0
      text: "failed to parse kubelet flag: unknown flag: --network-plugin"
      gets: 1.24 removed this flag
  kubelet-refuses-role-labels:
    - version: 2.15.0
      text: "failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels"
      gets: Move the labels
  legacy-group-names:
    - {task: Stop if either kube-master or kube-node group is empty, gets: "`k8s-cluster`"}
    - version: 2.15.0
      task: Stop if etcd deployment type is not host or docker
      error: "'dict object' has no attribute 'etcd'"
      gets: "`etcd_kubeadm_enabled`"
  libseccomp-too-old:
    - {text: The nodes run CentOS 7.9, gets: updating it does not help}
  limit-without-fact-cache:
    - {version: 2.29.0, text: has no attribute 'main_ips', gets: v2.30.0}
    - {version: 2.27.0, text: has no attribute 'fallback_ip', gets: v2.27.1}
    - version: 2.28.1
      text: ansible-playbook -i hosts.ini scale.yml --limit node4
      error: "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'main_ip'"
      gets: never cache `main_ip`
    - version: 2.26.0
      error: |-
        Kubespray does not support '--limit' without a populated facts cache for the excluded hosts.
        The following excluded hosts are not cached: ['localhost']
      gets: also counted `localhost`
  metallb-config-format-changed:
    - version: 2.21.0
      error: metallb_ip_range is mandatory to be specified for MetalLB
      gets: does not read `metallb_config`
    - {version: 2.24.1, task: Lay Down MetalLB, error: "'metallb_config' is undefined", gets: Describe your pools}
  metallb-controller-cannot-schedule:
    - version: 2.24.1
      text: ansible-playbook -i hosts.ini -b upgrade-cluster.yml
      task: Wait for MetalLB controller to be running
      error: timed out waiting for the condition
      gets: an upgrade replaced its pod
  nf-conntrack-ipv4-noise:
    - {version: 2.14.2, error: "modprobe: FATAL: Module nf_conntrack_ipv4 not found", gets: stops here on RHEL 8.3}
  no-proxy-built-before-facts:
    - version: 2.24.1
      task: Set no_proxy to all assigned cluster IPs and hostnames
      error: "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'ansible_hostname'"
      gets: If you run Kubespray as a collection
  nri-version-check-malformed:
    - {version: 2.23.2, task: Install cri-o config, error: "'v1' is undefined", gets: With CRI-O}
  os-newer-than-kubespray:
    - {text: "Amazon Linux 2023: No package libselinux-python available", gets: only Amazon Linux 2}
  os-not-supported:
    - version: 2.16.0
      error: Flatcar Container Linux by Kinvolk is not supported by containerd.
      gets: containerd on Flatcar
    - {version: 2.18.1, error: openSUSE Tumbleweed is not a known OS, gets: leaves Tumbleweed out}
    - {version: 2.17.1, error: Flatcar is not a known OS, gets: longer name}
    - {version: 2.21.0, error: UniontechOS is not a known OS, gets: "`UnionTech`"}
    - {version: 2.15.0, error: OracleLinux is not supported by containerd., gets: Oracle Linux from 2.15.1}
  package-manager-locked:
    - text: |-
        ansible 2.8.1
        yum lockfile is held by another process
      gets: 2.8.3 or later
  package-repositories-unusable:
    - version: 2.7.0
      task: Install packages requirements for bootstrap
      error: "Cannot find a valid baseurl for repo: base/7/x86_64"
      gets: "`/etc/yum.conf`"
  ping-not-installed:
    - {version: 2.14.2, error: "[Errno 2] No such file or directory: b'ping'", gets: Red Hat family).}
  playbook-conditional-not-boolean:
    - error: |-
        Conditional result (True) was derived from value of type 'str' at "<CLI option '-e'>".
        Conditionals must have a boolean result.
      gets: Pass the value as JSON
  pod-security-policy-removed:
    - {task: Flannel | Start Resources, error: no matches for kind "PodSecurityPolicy", gets: Flannel manifest}
    - {task: Install and configure MetalLB, error: no matches for kind "PodSecurityPolicy", gets: MetalLB manifest}
    - {task: GCP PD CSI Driver | Apply Manifests, error: no matches for kind "PodSecurityPolicy", gets: this driver}
  pod-traffic-blocked:
    - text: |-
        Pods cannot reach pods on other nodes.
        [k8s_cluster:vars]
        kube_network_plugin=weave
        dial tcp 10.233.0.1:443: connect: no route to host
      gets: TCP 6783
  preflight-errors-no-longer-ignored:
    - {version: 2.26.0, error: "[ERROR Port-6443]: Port 6443 is in use", gets: "asks for, and rerun"}
  priority-class-before-upgrade:
    - version: 2.8.2
      task: PriorityClass | Create k8s-cluster-critical
      error: no matches for kind "PriorityClass" in version "scheduling.k8s.io/v1beta1"
      gets: upgrade those that do not
  proxy-catches-cluster-traffic:
    - {version: 2.29.1, error: '[WARNING HTTPProxy]: Connection to "https://10.0.0.4" uses proxy', gets: can garble}
  proxy-environment-undefined:
    - text: |-
        ansible-playbook cluster.yml -t node
        'proxy_env' is undefined
      gets: "`--tags`"
  python-package-bindings-missing:
    - {text: Could not import the dnf python module, gets: python3-dnf}
  registry-speaks-plain-http:
    - {version: 2.18.1, text: nerdctl pull fails, gets: 2.19 or later}
    - {text: ansible 2.12.5, gets: Declare it in `containerd_insecure_registries`}
  removed-etcd-host-is-not-a-node:
    - version: 2.28.0
      task: Lookup node IP in kubernetes
      error: 'Error from server (NotFound): nodes "etcd3" not found'
      gets: even if `ip` is set
  renewal-timer-calendar-rejected:
    - {version: 2.17.1, error: Error loading unit file 'k8s-certs-renew.timer', gets: In `auto_renew}
  reset-stops-etcd-before-pods:
    - version: 2.14.2
      task: reset | stop all cri pods
      error: "failed to destroy network for sandbox: error getting ClusterInformation: connection refused"
      gets: network namespaces
  resolv-conf-has-no-nameserver:
    - {version: 2.22.1, error: nameserver should not empty in /etc/resolv.conf, gets: Remove any comment}
  rhel-not-subscribed:
    - {version: 2.22.1, task: Enable RHEL 8 repos, gets: does not skip this task}
  roles-path-not-loaded:
    - text: |-
        ERROR! couldn't resolve module/action 'kube'. This often indicates a misspelling.
        The error appears to be in
        '/root/.ansible/collections/ansible_collections/kubernetes_sigs/kubespray/roles/kubernetes-apps/tasks/main.yml'
      gets: by its short name
  rsync-not-installed:
    - {task: Copy kubeadm binary from download dir, gets: on the failing node}
    - {task: Copy file from cache to nodes, error: Failed to find required executable rsync, gets: that runs Ansible}
  setting-no-longer-supported:
    - {task: Check external_cloud_provider value, gets: "`manual`"}
    - text: |-
        TASK [Stop if unsupported options selected] ****
        fatal: [n1]: FAILED! => {
        "assertion": "etcd_deployment_type in ['host', 'kubeadm'] or container_manager == 'docker'",
        "evaluated_to": false, "msg": "The selected choice is not supported"}
      gets: "needs `container_manager: docker`"
  ssh-key-file-unusable:
    - text: 'fatal: [n1]: UNREACHABLE! => {"msg": "Load key \"/root/.ssh/id_rsa.pub\": invalid format"}'
      gets: not its `.pub` file
  subnets-invalid-or-too-small:
    - version: 2.5.0
      error: Do not schedule more pods on a node than inet addresses are available.
      gets: wrong formula
    - version: 2.8.3
      text: ansible-playbook -i hosts.ini cluster.yml -e kubelet_max_pods=200
      error: Do not schedule more pods on a node than inet addresses are available.
      gets: unquoted number
    - version: 2.12.5
      text: |-
        kube_network_plugin: calico
        kube_network_node_prefix: 26
      error: Do not schedule more pods on a node than inet addresses are available.
      gets: several blocks
    - version: 2.27.0
      text: |-
        kube_network_plugin: none
        kube_network_node_prefix: 26
      error: Do not schedule more pods on a node than inet addresses are available.
      gets: your own plugin
    - version: 2.24.1
      error: Do not schedule more pods on a node than inet addresses are available.
      gets: 110 by default
    - {version: 2.20.0, error: Not enough IPs are available for the desired node count., gets: 2.21 or later}
    - {error: kube_pods_subnet = '10.233.64.0/16' is not a valid network range, gets: with its network address}
  template-condition-lacks-else:
    - version: 2.12.5
      task: Write docker.service systemd file
      error: the inline if-expression on line 5 evaluated to false and no else section was defined.
      gets: "`BindsTo`"
  upgrade-health-job-times-out:
    - version: 2.26.0
      task: Kubeadm | Upgrade other masters
      error: |-
        [ERROR CreateJob]: Job "upgrade-health-check-4qjpt" in the namespace "kube-system" did not complete in 15s
      gets: "`kubeadm upgrade node`"

openshift-ansible:
  ansible-older-than-import-playbook:
    - version: 3.7.24
      text: |-
        ansible 2.3.2.0
        ERROR! 'import_playbook' is not a valid attribute for a Play
      gets: 3.7.25 or later
  ansible-version-rejected:
    - {version: 3.10.10, text: "Supported versions: 2.7.8 or newer", gets: 4.x playbooks}
    - text: "FATAL: Current Ansible version (2.1.0.0) is not supported. Supported versions: 2.2.2.0 or newer"
      gets: Avoid 2.2.1.0
    - version: 3.11.0
      text: "FATAL: Current Ansible version (2.6.20) is not supported. Supported versions: 2.6.2 or newer"
      gets: The `v3.11.0` tag
    - version: 3.9.40
      text: "FATAL: Current Ansible version (2.4.2.0) is not supported. Supported versions: 2.4.3.0 or newer"
      gets: ansible==2.4.6.0
    - version: 3.7.23
      text: "FATAL: Current Ansible version (2.2.3.0) is not supported. Supported versions: 2.3.0.0 or newer"
      gets: Ansible 2.3.2
    - version: 4.2.0
      text: |-
        I am adding RHEL workers to an OpenShift 4.2 cluster.
        FATAL: Current Ansible version (2.6.20) is not supported. Supported versions: 2.7.8 or newer
      gets: message gives, and rerun
  catalog-svc-name-not-resolved:
    - {version: 3.7.23, gets: Before 3.7.31}
  check-docker-version-higher:
    - {text: "higher than requested: openvswitch-2.9", gets: Open vSwitch}
  cluster-certificates-expired:
    - {version: 3.7.23, text: 'x509: certificate has expired or is not yet valid', gets: byo/openshift-cluster}
  control-host-lacks-passlib:
    - {version: 3.6.84, text: python-passlib rpm must be installed on control host, gets: 3.6.86}
    - {text: python-passlib rpm must be installed on control host, gets: plain `python`}
  control-plane-ansible-2-8-results-key:
    - {version: 3.10.110, text: ansible 2.8.1, error: Control plane pods didn't come up, gets: never gained support}
  csr-node-cannot-reach-api:
    - version: 3.9.40
      task: Approve bootstrap nodes
      error: Timed out accepting certificate signing requests
      gets: resolve in DNS, and rerun
  csr-node-name-mismatch:
    - {version: 3.9.40, error: "Could not find csr for nodes: node1", gets: Make any `openshift_hostname` the same}
  embedded-etcd-not-supported:
    - {text: "[WARNING]: No inventory was parsed", gets: has not read your inventory}
    - version: 3.7.23
      text: |-
        [OSEv3:children]
        masters
        nodes
        etcd
        [masters]
        m[1:5].example.test
        [etcd]
        m[1:5].example.test
        [nodes]
        m[1:5].example.test
      error: Running etcd as an embedded service is no longer supported.
      gets: accepts five hosts
    - version: 3.7.14
      error: |-
        Running etcd as an embedded service is no longer supported. If this is a new install
        please define an 'etcd' group with either one or three hosts.
      gets: Give `[etcd]` one or three hosts
  enterprise-repos-not-enabled:
    - text: The hosts run CentOS 7.6
      error: No package matching 'atomic-openshift-node' found
      gets: to run Origin (OKD)
  etcd-listens-on-wrong-nic:
    - version: 3.11.200
      text: "etcd: listening for client requests on 10.0.2.15:2379"
      error: Control plane pods didn't come up
      gets: ignores `openshift_ip`
    - version: 3.10.110
      text: "etcd: listening for client requests on 10.0.2.15:2379"
      error: Control plane pods didn't come up
      gets: "`openshift_set_node_ip=true`"
  excluder-package-missing:
    - version: 3.4.67
      error: No package matching 'origin-docker-excluder' found available
      gets: "`enable_excluders=false`"
  gluster-dev-mount-breaks-on-crio:
    - {version: 3.10.110, gets: on Docker}
  gluster-hosts-not-nodes:
    - version: 3.6.100
      task: "openshift_storage_glusterfs : Label GlusterFS nodes"
      error: 'Error from server (NotFound): nodes "s1.example.test" not found'
      gets: before 3.6.110
  gluster-upgrade-needs-opt-in:
    - version: 3.11.146
      text: |-
        [OSEv3:vars]
        openshift_storage_gluster_update_techpreview=true
      error: Upgrade playbook is in tech preview
      gets: You have opted in
  hostname-does-not-resolve-to-host:
    - task: Warn user about bad openshift_hostname values
      error: The hostname m1.example.test for m1 doesn't resolve to an IP address owned by this host.
      gets: shortens the prompt
  image-tag-badly-formed:
    - error: openshift_image_tag must be in the format v#.#[.#[.#]]. You specified openshift_image_tag=v3.7.0-0.104.0
      gets: The tag is a real one
  interface-not-managed-by-networkmanager:
    - version: 3.9.40
      text: |-
        I ran uninstall.yml and installed again, and now the node does not start.
        could not start DNS, unable to read config file: open /etc/origin/node/resolv.conf: no such file or directory
      gets: from an earlier install
  kubelet-name-override-on-new-host:
    - version: 3.11.98
      text: |-
        [OSEv3:vars]
        openshift_cloudprovider_kind=azure
      error: openshift_kubelet_name_override Cannot be defined for new hosts
      gets: new Azure hosts
  latest-rpm-is-another-release:
    - text: ansible-playbook -i hosts playbooks/byo/openshift-cluster/upgrades/v3_7/upgrade.yml
      error: Detected OpenShift version 3.6.1 does not match requested openshift_release 3.7.
      gets: the upgrade's target release
  ldap-server-certificate-not-trusted:
    - version: 3.9.40
      text: 'LDAP Result Code 200 "Network Error": x509: certificate signed by unknown authority'
      gets: the provider's `ca`
  logging-handler-es-node-undefined:
    - {version: 3.10.110, gets: Ansible 2.7 or older}
  logging-rollout-already-in-progress:
    - {version: 3.9.40, gets: let the first rollout end}
  master-branch-has-no-3x-playbooks:
    - version: 3.7.23
      text: "ERROR! the playbook: playbooks/deploy_cluster.yml could not be found"
      gets: byo/config.yml
  named-certificate-not-added-by-redeploy:
    - version: 3.6.173.0.96
      text: I ran redeploy-certificates.yml, but my named certificate is not used.
      gets: redeploy the certificates again
  networkmanager-not-running:
    - {version: 3.7.23, error: NetworkManager must be installed and enabled prior to installation., gets: yum install}
  node-group-name-missing:
    - text: ansible-playbook -i inventory playbooks/openstack/openshift-cluster/install.yml
      error: openshift_node_group_name must be defined for all nodes
      gets: The OpenStack playbooks
  origin-repo-not-enabled:
    - text: ansible-playbook -i hosts playbooks/byo/config.yml
      error: No package matching 'origin-1.5.1' found available, installed or updated
      gets: which sets up the Origin repository
  pv-template-key-order:
    - {version: 3.10.110, gets: older than 2.8}
  registry-console-prefix-not-accepted:
    - version: 3.3.20
      task: Deploy registry-console
      error: 'error: unexpected parameter name "IMAGE_PREFIX"'
      gets: 3.3.16 to 3.3.29
  registry-test-login-fails:
    - {version: 3.7.9, task: Create credentials for docker cli registry auth, error: unauthorized, gets: restart Docker}
    - {version: 3.11.0, task: Create credentials for oreg_url, error: unauthorized, gets: can refuse good credentials}
  release-disagrees-with-tag-or-pkg-version:
    - {text: "You provided: 3.11 and v3.10", gets: still has that older release}
    - error: "openshift_image_tag must match same major version as openshift_release. You provided: 4.1 and v3.11.0"
      gets: cannot install OpenShift 4
  router-registry-no-infra-node:
    - version: 3.9.40
      text: The install passed, but the router and registry were not deployed.
      gets: Add `openshift_node_labels
    - version: 3.11.200
      text: The install passed, but the router and registry were not deployed.
      gets: Put a node in
  rpm-and-image-versions-differ:
    - {version: 3.9.27, error: OCP rpm version 3.9.27 is different from OCP image version 3.9.14, gets: 3.9.35 or later}
  templates-need-python2-control-host:
    - {text: "'dict object' has no attribute 'iteritems'", gets: under Python 2.7}
  upgrade-drain-never-ends:
    - version: 3.7.23
      text: The upgrade hangs at TASK [Drain Node for Kubelet upgrade]
      gets: no setting for a drain
  upgrade-label-matches-no-node:
    - {version: 3.11.318, text: no nodes after filtering, gets: 3.11.319}
  upgrade-nodes-before-masters:
    - {error: Master running 3.9.14 must be upgraded to 3.9* before node upgrade can be run., gets: with a wildcard}
  upgrade-scc-changes:
    - {version: 3.10.21, error: Changes to bootstrapped SCCs have been detected., gets: 3.10.29 or later}
  upgrade-storage-migration-fails:
    - {version: 3.9.40, task: Upgrade all storage, error: 2 resources failed to migrate, gets: migration_fatal=false}
  upgrade-version-vars-not-target:
    - {text: 3.9 is not a valid release for a 3.8 upgrade, gets: "`release-3.9`"}
  web-console-selector-matches-no-node:
    - {version: 3.10.110, task: Report console errors, error: Console install failed., gets: a master node group}
  yum-repository-unreachable:
    - text: |-
        [OSEv3:vars]
        openshift_http_proxy=http://proxy.example.test:3128
      error: "Cannot find a valid baseurl for repo: base/7/x86_64"
      gets: Yum does not use
