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
  cert-manager-issuer-applied-too-early:
    - task: Cert Manager | Apply ClusterIssuer manifest
      error: 'failed calling webhook: context deadline exceeded'
      gets: can reach pods on other nodes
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
  cilium-cni-dir-not-root:
    - version: 2.29.0
      text: 'kube_owner: root


        cp: cannot create regular file ''/hostbin/cilium-mount'': Permission denied'
      gets: has not reached the directory
  cloud-controller-waits-for-dns:
    - version: 2.24.1
      text: 'could not init cloud provider "openstack": dial tcp: lookup keystone.example.test on 10.233.0.3:53: i/o timeout'
      gets: '`dnsPolicy`'
    - version: 2.26.0
      text: 'kubelet-csr-approver stays Pending: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
        true}'
      gets: v2.28.0 or later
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
    - error: 'E: Version ''1.6.28-2'' for ''containerd.io'' was not found'
      gets: '`docker_containerd_version`'
    - text: The nodes are air-gapped.
      error: 'E: Version ''5:20.10.20~3-0~ubuntu-focal'' for ''docker-ce'' was not found'
      gets: to your mirror
  dockerproject-repository-gone:
    - version: 2.14.2
      error: 'https://yum.dockerproject.org/repo/main/centos/7/repodata/repomd.xml: [Errno 14] HTTPS Error 404'
      gets: Remove that repository
    - version: 2.12.5
      error: 'https://yum.dockerproject.org/repo/main/centos/7/repodata/repomd.xml: [Errno 14] HTTPS Error 404'
      gets: and rerun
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
  download-name-not-resolved:
    - text: 'files_repo: https://mirror.example.test/files'
      task: Download_file | Download item
      error: 'Request failed: <urlopen error [Errno -2] Name or service not known>'
      gets: names your mirror
  download-retry-condition-bug:
    - version: 2.23.1
      task: Download_file | Download item
      error: 'The conditional check ''get_url_result.status_code == 304'' failed: ''dict object'' has no attribute ''status_code'''
      gets: does not cure it
  download-site-unreachable:
    - text: 'TASK [Download_file | Download item] ****

        fatal: [n1]: FAILED! => {"msg": "Request failed: <urlopen error timed out>", "url": "http://192.0.2.10:8080/kubeadm"}'
      gets: '`additional_no_proxy`'
    - text: 'https_proxy: http://proxy.example.test:3128'
      task: Download_file | Download item
      error: 'Request failed: <urlopen error timed out>'
      gets: this proxy answers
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
  fact-cache-stale:
    - text: '[WARNING]: error in ''jsonfile'' cache plugin while trying to write to /tmp/node1: Permission denied'
      gets: Delete the file
  file-missing-on-host:
    - {task: Set the limit, error: "Destination /etc/app/limits.conf does not exist !", gets: does not create it}
  flannel-pod-not-started:
    - version: 2.1.2
      task: Flannel | Wait for flannel subnet.env file presence
      error: Timeout when waiting for file /run/flannel/subnet.env
      gets: port 2379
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
      gets: '`coredns/coredns`'
    - task: Download image if required
      error: no matching manifest for linux/arm64/v8 in the manifest list entries
      gets: CPU architecture
    - task: Download image if required
      error: manifest for registry.example.test:5000/pause:3.9 not found
      gets: Upload the image
  image-registry-unreachable:
    - task: Download image if required
      error: 'Error response from daemon: Get https://quay.io/v2/: proxyconnect tcp: dial tcp 10.0.0.8:8080: i/o timeout'
      gets: The proxy in the error
    - task: Download image if required
      error: 'failed to resolve reference registry.example.test:5000/pause:3.9: dial tcp 10.0.0.9:5000: i/o timeout'
      gets: on your own network
  inventory-name-not-dns-label:
    - task: Stop if bad hostname
      error: Hostname must consist of lower case alphanumeric characters or '-'
      gets: refuses dots too
  ip-not-on-host:
    - version: 2.18.1
      text: '[all]

        node1 ip=2001:db8::4'
      task: Stop if ip var does not match local ips
      error: Assertion failed
      gets: refuses every IPv6 address
    - task: Stop if ip var does not match local ips
      error: '''[''10.0.0.4'']'' do not contain ''${NODE_IP}'''
      gets: a bare address
  join-cannot-reach-api:
    - task: Join to cluster
      error: 'Get https://10.0.0.100:6443/api/v1/namespaces/kube-public/configmaps/cluster-info: dial tcp 10.0.0.100:6443: connect: no route to host'
      text: 'kube_vip_enabled: true'
      gets: your load balancer's
  kernel-module-missing:
    - text: 'The nodes are LXC containers. modprobe: FATAL: Module overlay not found'
      gets: its host's kernel
    - task: Modprobe Kernel Module for IPVS
      error: '[Errno 2] No such file or directory: ''/lib/modules/5.4.0/modules.builtin'''
      gets: reboot into the new one
  kubeadm-name-not-dns:
    - {error: 'apiServer.certSANs: Invalid value: "": altname is not a valid IP address', gets: The name is empty}
    - {version: 2.8.2, error: 'apiServerCertSANs: Invalid value: "10.0.0.410.0.0.5"', gets: keeps them apart}
  kubectl-has-no-kubeconfig:
    - task: Kubernetes Apps | Start Resources
      error: The connection to the server localhost:8080 was refused
      gets: as root
  kubelet-option-removed:
    - version: 2.19.0
      text: 'failed to parse kubelet flag: unknown flag: --network-plugin'
      gets: 1.24 removed this flag
    - text: 'failed to parse kubelet flag: unknown flag: --container-runtime'
      gets: writes most of these flags itself
  kubelet-refuses-role-labels:
    - version: 2.15.0
      text: "failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels"
      gets: Move the labels
  legacy-group-names:
    - task: Stop if either kube-master or kube-node group is empty
      gets: '`k8s-cluster`'
    - version: 2.15.0
      task: Stop if etcd deployment type is not host or docker
      error: '''dict object'' has no attribute ''etcd'''
      gets: '`etcd_kubeadm_enabled`'
    - text: '[WARNING]: No inventory was parsed, only implicit localhost is available'
      task: Stop if kube_control_plane group is empty
      error: Assertion failed
      gets: could not read your inventory
    - version: 2.22.1
      error: '''dict object'' has no attribute ''kube-master'''
      gets: still reads the old group
    - version: 2.22.1
      error: '''dict object'' has no attribute ''k8s_cluster'''
      gets: Add a group
    - error: '''dict object'' has no attribute ''kube-master'''
      gets: only the names with hyphens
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
    - text: "I ran facts.yml, where n3 was UNREACHABLE, and then scale.yml with --limit."
      error: Kubespray does not support '--limit' without a populated facts cache for the excluded hosts.
      gets: before it has cached anything
  metallb-config-format-changed:
    - version: 2.21.0
      error: metallb_ip_range is mandatory to be specified for MetalLB
      gets: does not read `metallb_config`
    - version: 2.24.1
      task: Lay Down MetalLB
      error: '''metallb_config'' is undefined'
      gets: Describe your pools
    - version: 2.22.0
      task: Lay Down MetalLB
      error: '''dict object'' has no attribute ''controller'''
      gets: v2.22.1 or later
    - error: metallb_ip_range is mandatory to be specified for MetalLB
      gets: may hand out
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
      error: 'Cannot find a valid baseurl for repo: base/7/x86_64'
      gets: '`/etc/yum.conf`'
    - text: The nodes are air-gapped.
      task: Install packages requirements
      error: No package socat available.
      gets: add any package
  ping-not-installed:
    - {version: 2.14.2, error: "[Errno 2] No such file or directory: b'ping'", gets: Red Hat family).}
  playbook-conditional-not-boolean:
    - error: |-
        Conditional result (True) was derived from value of type 'str' at "<CLI option '-e'>".
        Conditionals must have a boolean result.
      gets: Pass the value as JSON
  playbook-needs-other-ansible:
    - {task: Set the key, error: "template error while templating string: no filter named 'match'.", gets: tests as filters}
    - {task: Include the tasks, error: "template error while templating string: no filter named 'path_join'.", gets: came in 2.10}
  playbook-vault-password:
    - {text: ERROR! Decryption failed (no vault secrets were found that could decrypt), gets: ansible-vault view}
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
    - version: 2.10.0
      task: Join to cluster
      error: "[ERROR FileExisting-ip]: ip not found in system path"
      gets: whose join looks there
  priority-class-before-upgrade:
    - version: 2.8.2
      task: PriorityClass | Create k8s-cluster-critical
      error: no matches for kind "PriorityClass" in version "scheduling.k8s.io/v1beta1"
      gets: upgrade those that do not
  proxy-catches-cluster-traffic:
    - version: 2.29.1
      error: '[WARNING HTTPProxy]: Connection to "https://10.0.0.4" uses proxy'
      gets: can garble
    - task: Wait for kube-apiserver
      error: 'Request to https://127.0.0.1:6443/healthz failed: Tunnel connection failed: 403 Forbidden'
      gets: the node itself
  proxy-environment-undefined:
    - text: 'ansible-playbook cluster.yml -t node

        ''proxy_env'' is undefined'
      gets: '`--tags`'
    - text: ansible-playbook -b remove-node.yml -e node=w2
      task: Confirm Execution
      error: '''proxy_disable_env'' is undefined'
      gets: v2.17.0 or later
  python-controller-exhausted:
    - {text: "ERROR! Unexpected Exception: [Errno 24] Too many open files", gets: ulimit -n 4096}
  python-missing-on-host:
    - {text: "OS: CoreOS", task: Gathering Facts, error: "/bin/sh: /usr/bin/python: No such file or directory", gets: bootstrap step}
  python-package-bindings-missing:
    - {text: Could not import the dnf python module, gets: python3-dnf}
    - text: |-
        TASK [Copy the client] ***
        fatal: [n1 -> localhost]: FAILED! => {"msg": "Aborting, target uses selinux but python bindings (libselinux-python) aren't installed!"}
      gets: This task runs on the control machine
    - task: Write the settings
      error: Aborting, target uses selinux but python bindings (libselinux-python) aren't installed!
      gets: If it is installed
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
    - version: 2.22.1
      task: Enable RHEL 8 repos
      gets: does not skip this task
    - task: RHEL subscription Username/Password registration
      error: Invalid username or password.
      gets: could not register
  roles-path-not-loaded:
    - text: |-
        ERROR! couldn't resolve module/action 'kube'. This often indicates a misspelling.
        The error appears to be in
        '/root/.ansible/collections/ansible_collections/kubernetes_sigs/kubespray/roles/kubernetes-apps/tasks/main.yml'
      gets: by its short name
  rsync-not-installed:
    - {task: Copy kubeadm binary from download dir, gets: on the failing node}
    - {task: Copy file from cache to nodes, error: Failed to find required executable rsync, gets: that runs Ansible}
  runtime-changed-under-cluster:
    - task: remove-node | List nodes
      error: 'error: stat /etc/kubernetes/admin.conf: no such file or directory'
      gets: v2.19.0 or later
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
  ssh-name-not-resolved:
    - text: 'fatal: [ntp_enabled=true]: UNREACHABLE! => {"msg": "ssh: Could not resolve hostname ntp_enabled=true: Name or service not known"}'
      gets: took a variable for a host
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
  sudo-not-permitted:
    - {task: Gathering Facts, error: "/bin/sh: 1: sudo: not found", gets: install `sudo`}
  sudo-not-requested:
    - text: ansible-playbook -i hosts -b --become-user=deploy cluster.yml
      task: Install packages
      error: You need to be root to perform this command.
      gets: Drop `--become-user`
  sudo-not-usable:
    - text: |-
        TASK [Create the cache] ***
        fatal: [n1 -> localhost]: FAILED! => {"module_stderr": "sudo: a password is required", "msg": "MODULE FAILURE"}
      gets: on the control machine that asks
    - {task: Gathering Facts, error: Incorrect sudo password, gets: refused the password}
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
    - task: Kubeadm | Upgrade other control plane nodes
      error: '[ERROR CreateJob]: Job "upgrade-health-check-4qjpt" did not complete in 15s'
      gets: v2.27.1 or later
  vxlan-checksum-offload:
    - {version: 2.20.0, text: "We use Flannel, and pods cannot reach pods on other nodes.", gets: --offload flannel.1}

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
  base-repos-not-enabled:
    - version: 3.5.20
      text: ansible-playbook -i hosts playbooks/byo/rhel_subscribe.yml
      error: No package matching 'PyYAML' found available, installed or updated
      gets: before it registers the host
  byo-playbooks-moved:
    - text: "ERROR! the playbook: playbooks/byo/openshift-node/scaleup.yml could not be found"
      gets: the playbook's new path
  catalog-svc-name-not-resolved:
    - {version: 3.7.23, gets: Before 3.7.31}
  centos-7-mirrors-retired:
    - task: "openshift_repos : Enable the EPEL repo for installing Ansible"
      error: "Failure downloading https://dl.fedoraproject.org/pub/epel/epel-release-latest-7.noarch.rpm, HTTP Error 404"
      gets: RPM in Fedora's archive
  check-docker-version-higher:
    - {text: "higher than requested: openvswitch-2.9", gets: Open vSwitch}
  cluster-certificates-expired:
    - {version: 3.7.23, text: 'x509: certificate has expired or is not yet valid', gets: byo/openshift-cluster}
  container-runtime-not-set-up:
    - error: Cannot connect to the Docker daemon at unix:///var/run/docker.sock
      gets: Docker is installed there
  control-host-lacks-passlib:
    - {version: 3.6.84, text: python-passlib rpm must be installed on control host, gets: 3.6.86}
    - {text: python-passlib rpm must be installed on control host, gets: plain `python`}
    - text: I ran oc cluster up --metrics
      task: Check that python-passlib is available on the control host
      error: python-passlib rpm must be installed on control host
      gets: pull a newer image
  control-plane-ansible-2-8-results-key:
    - {version: 3.10.110, text: ansible 2.8.1, error: Control plane pods didn't come up, gets: never gained support}
  csr-node-cannot-reach-api:
    - version: 3.9.40
      task: Approve bootstrap nodes
      error: Timed out accepting certificate signing requests
      gets: resolve in DNS, and rerun
  csr-node-name-mismatch:
    - {version: 3.9.40, error: "Could not find csr for nodes: node1", gets: Make any `openshift_hostname` the same}
  deployment-type-missing:
    - text: |-
        [OSEv3:vars]
        openshift_deployment_type=origin
      error: "'openshift_deployment_type' is undefined"
      gets: Your value is valid
  docker-not-given-the-proxy:
    - error: 'Get https://registry-1.docker.io/v2/: proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'
      gets: Docker has a proxy
    - text: The hosts are offline.
      error: 'Get https://registry-1.docker.io/v2/: dial tcp 192.0.2.9:443: i/o timeout'
      gets: copy the images to a mirror
    - error: 'Get https://registry-1.docker.io/v2/: dial tcp: lookup registry-1.docker.io on 192.0.2.1:53: i/o timeout'
      gets: repair DNS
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
    - {text: The hosts run CentOS 7.6, error: No package matching 'atomic-openshift-node' found, gets: to run Origin (OKD)}
    - text: |-
        [OSEv3:vars]
        openshift_deployment_type=openshift-enterprise
        openshift_pkg_version=-3.11.50
      error: No package matching 'atomic-openshift-node-3.11.50' found
      gets: Set `openshift_pkg_version` to a version
  etcd-certificate-fetch-denied:
    - version: 3.7.24
      text: ansible_become=true
      error: "Failed to fetch the file: [Errno 13] Permission denied: '/tmp/etcd_certificates-a1/etcd-m1.tgz'"
      gets: installer of 3.9 or later
  etcd-listens-on-wrong-nic:
    - version: 3.11.200
      text: "etcd: listening for client requests on 10.0.2.15:2379"
      error: Control plane pods didn't come up
      gets: ignores `openshift_ip`
    - version: 3.10.110
      text: "etcd: listening for client requests on 10.0.2.15:2379"
      error: Control plane pods didn't come up
      gets: "`openshift_set_node_ip=true`"
  example-import-fails:
    - text: The hosts are behind a corporate proxy.
      task: Import Centos Image streams
      error: 'Unable to connect to the server: Forbidden'
      gets: You use a proxy
  excluder-package-missing:
    - version: 3.4.67
      error: No package matching 'origin-docker-excluder' found available
      gets: "`enable_excluders=false`"
  gluster-dev-mount-breaks-on-crio:
    - {version: 3.10.110, gets: on Docker}
  gluster-fewer-than-three-nodes:
    - error: There must be at least three GlusterFS nodes specified
      gets: three of its own
    - text: 'Failed to provision volume with StorageClass "glusterfs-storage": Failed to allocate new volume: No space'
      gets: claim a smaller one
    - text: |-
        [OSEv3:children]
        masters
        nodes
        glusterfs
        [OSEv3:vars]
        openshift_deployment_type=origin
        [masters]
        m1.example.test
        [nodes]
        m1.example.test
        s[1:3].example.test
        [glusterfs]
        s[1:3].example.test
      task: Create heketi DB volume
      error: 'Error: No space'
      gets: is large enough
  gluster-hosts-not-nodes:
    - version: 3.6.100
      task: 'openshift_storage_glusterfs : Label GlusterFS nodes'
      error: 'Error from server (NotFound): nodes "s1.example.test" not found'
      gets: before 3.6.110
    - text: |-
        [OSEv3:children]
        masters
        nodes
        glusterfs
        [OSEv3:vars]
        openshift_deployment_type=origin
        [masters]
        m1.example.test
        [nodes]
        m1.example.test
        s[1:3].example.test
        [glusterfs]
        s[1:3].example.test
      task: Label GlusterFS nodes
      error: 'Error from server (NotFound): nodes "s1.example.test" not found'
      gets: hosts are in `[nodes]`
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
  identity-provider-malformed:
    - error: '|failed provider GitHubIdentityProvider does not allow challenge authentication'
      gets: Set `challenge`
    - error: '|failed provider LDAPPasswordIdentityProvider contains unknown keys binddn'
      gets: Remove the keys
    - error: '|failed unknown mapping method for provider LDAPPasswordIdentityProvider'
      gets: '`mappingMethod`'
  image-tag-badly-formed:
    - error: openshift_image_tag must be in the format v#.#[.#[.#]]. You specified openshift_image_tag=v3.7.0-0.104.0
      gets: The tag is a real one
  interface-not-managed-by-networkmanager:
    - version: 3.9.40
      text: |-
        I ran uninstall.yml and installed again, and now the node does not start.
        could not start DNS, unable to read config file: open /etc/origin/node/resolv.conf: no such file or directory
      gets: from an earlier install
    - version: 3.9.40
      text: |-
        ifcfg-eth0 has NM_CONTROLLED=yes.
        could not start DNS, unable to read config file: open /etc/origin/node/resolv.conf: no such file or directory
      gets: the one with the default route
  inventory-has-no-masters-group:
    - text: ansible-playbook -i hosts playbooks/deploy_cluster.yml --limit n1
      error: "'dict object' has no attribute 'oo_first_master'"
      gets: without `--limit`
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
  load-balancer-on-a-master:
    - text: "listen tcp4 0.0.0.0:8443: bind: address already in use"
      error: Unable to start service origin-master
      gets: the program that holds the port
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
  newer-playbooks-on-older-release:
    - version: 3.10.47
      text: |-
        [OSEv3:vars]
        openshift_release=3.10
      error: "/usr/bin/openshift-node-config: No such file or directory"
      gets: got older packages
  node-group-name-missing:
    - text: ansible-playbook -i inventory playbooks/openstack/openshift-cluster/install.yml
      error: openshift_node_group_name must be defined for all nodes
      gets: The OpenStack playbooks
  offline-install-pulls-from-internet:
    - text: |-
        On an offline install the router is in ImagePullBackOff.
        [OSEv3:children]
        masters
        nodes
        etcd
        [masters]
        m1.example.test
        [etcd]
        m1.example.test
        [nodes]
        m1.example.test
        [OSEv3:vars]
        openshift_deployment_type=origin
      gets: names no mirror
  openstack-login-rejected:
    - text: 'could not init cloud provider "openstack": You must provide exactly one of DomainID or DomainName to authenticate
        by Username'
      gets: Set `openshift_cloudprovider_openstack_domain_name`
  origin-repo-not-enabled:
    - text: ansible-playbook -i hosts playbooks/byo/config.yml
      error: No package matching 'origin-1.5.1' found available, installed or updated
      gets: which sets up the Origin repository
  playbooks-read-plain-deployment-type:
    - text: |-
        [OSEv3:vars]
        deployment_type=origin
      error: "'deployment_type' is undefined"
      gets: does not reach that host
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
  rhel-worker-packages-unavailable:
    - text: "Error: Package: cri-o-1.19.1 Requires: container-selinux"
      task: "openshift_node : Package install failure message"
      error: Unable to install cri-o-1.19.*. Please ensure repos are configured properly to provide these packages.
      gets: names a dependency
  router-registry-no-infra-node:
    - version: 3.9.40
      text: The install passed, but the router and registry were not deployed.
      gets: Add `openshift_node_labels
    - version: 3.11.200
      text: The install passed, but the router and registry were not deployed.
      gets: Put a node in
  rpm-and-image-versions-differ:
    - {version: 3.9.27, error: OCP rpm version 3.9.27 is different from OCP image version 3.9.14, gets: 3.9.35 or later}
  scaleup-new-master-groups:
    - error: Please run playbooks/openshift-master/scaleup.yml if you need to scale up both masters and nodes.
      gets: adds the new nodes too
    - text: |-
        [OSEv3:children]
        masters
        nodes
        etcd
        new_nodes
        [masters]
        m1.example.test
        [etcd]
        m1.example.test
        [nodes]
        m1.example.test
        [OSEv3:vars]
        openshift_deployment_type=origin
        [new_nodes]
        n2.example.test
      error: Detected no new_masters and/or no new_nodes in inventory.
      gets: new nodes only
  storage-plugin-packages-fail:
    - task: Install GlusterFS storage plugin dependencies
      error: "Error: Package: glusterfs-fuse-3.12.2-18.el7.x86_64 Requires: glusterfs = 3.12.2-18.el7"
      gets: uses no GlusterFS volumes
  target-host-lacks-pyyaml:
    - {task: Gather Cluster facts, error: "ImportError: No module named 'yaml'", gets: run under Python 3}
    - text: The hosts run Fedora 27
      task: Gather Cluster facts
      error: "ImportError: No module named yaml"
      gets: Set `ansible_python_interpreter
  templates-need-python2-control-host:
    - {text: "'dict object' has no attribute 'iteritems'", gets: under Python 2.7}
  upgrade-3-9-needs-3-8-packages:
    - error: "openshift_image_tag must match same major version as openshift_release. You provided: 3.8 and v3.9.0"
      gets: Remove `openshift_image_tag`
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
  upgrade-target-repo-missing:
    - task: Verify OpenShift RPMs are available for upgrade
      error: OpenShift 3.11.0-1.el7 is available, but 3.11 or greater is required
      gets: leading hyphen
    - text: "[OSEv3:vars]\nopenshift_pkg_version=-3.9.0"
      task: Verify OpenShift RPMs are available for upgrade
      error: OpenShift 3.9.0 is available, but 3.10 or greater is required
      gets: leading hyphen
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
    - error: "Failure talking to yum: [Errno 2] No such file or directory: '/var/cache/yum/x86_64/7/base/repomd.xml'"
      gets: yum's own cache
    - error: "No more mirrors to try. http://repo.example.test/repodata/repomd.xml: [Errno 14] HTTP Error 404 - Not Found"
      gets: lacks that file
