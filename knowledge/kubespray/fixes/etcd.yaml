# etcd: starting it, its certificates and its members.
- id: etcd-ports-blocked
  title: A firewall blocks the etcd ports
  symptoms:
    - etcd-unhealthy
    - pattern: 'dial tcp \S+:23(79|80): (connect|getsockopt): no route to host'
      decisive: true
  applies: at_etcd
  hinted_by: os is search('centos|rhel|rocky|alma|oracle|fedora|suse')
  frequency: common
  cause: Kubespray leaves firewalls alone, so `firewalld`, `ufw` or a security group can keep the members apart.
  check: systemctl is-active firewalld ufw; nc -zvw3 OTHER_ETCD_HOST 2380
  where: on an etcd host
  expect: A firewall is active, or the connection times out or has no route.
  fix: >-
    Open TCP 2379 and 2380 between the etcd and control plane hosts, with the rest of
    `docs/operations/port-requirements.md`, or stop the firewall. Then rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11340
    - https://github.com/kubernetes-sigs/kubespray/issues/6488
    - https://github.com/kubernetes-sigs/kubespray/issues/6240
    - https://github.com/kubernetes-sigs/kubespray/issues/2767
    - https://github.com/kubernetes-sigs/kubespray/issues/10424
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/port-requirements.md
  examples:
    match:
      - |-
        TASK [Configure | Wait for etcd cluster to be healthy] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error: context deadline exceeded"}
    likely:
      - |-
        TASK [Configure | Wait for etcd cluster to be healthy] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "dial tcp 192.0.2.2:2379: connect: no route to host"}
    reject:
      - |-
        TASK [Configure | Check if etcd cluster is healthy] ***
        fatal: [n1]: FAILED! => {"msg": "etcd cluster is unavailable or misconfigured"}
        ...ignoring
        TASK [Join to cluster] ***
        fatal: [n1]: FAILED! => {"msg": "non-zero return code"}

- id: etcd-address-not-reachable
  title: etcd is addressed at an IP that it does not listen on
  symptoms:
    - etcd-unhealthy
    - pattern: 10\.0\.2\.15:23(79|80)
      decisive: true
    - message: but missing from --initial-advertise-peer-urls
      decisive: true
    - pattern: ':23(79|80): bind: cannot assign requested address'
  applies: at_etcd
  hinted_by: log is search('vagrant|virtualbox|floating|openstack|ec2|public ip')
  frequency: common
  cause: >-
    etcd listens on `ip` but is called at `access_ip`. A public `access_ip`, or no `ip` on a host with several
    interfaces (VirtualBox's 10.0.2.15), sends the calls to the wrong place.
  check: sudo grep -E 'LISTEN_PEER|ADVERTISE_PEER' /etc/etcd.env
  where: on an etcd host
  expect: The addresses differ, or are not on the network that the nodes share.
  fix: >-
    Set `ip` on every host to its address on the shared network, remove `access_ip`, and rerun with `--flush-cache`.
    After a failed first install, run `reset.yml` first to get new certificates.
  evidence: reporter-confirmed
  destructive: true
  warning: '`reset.yml` erases the whole cluster, with all data in etcd.'
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5303
    - https://github.com/kubernetes-sigs/kubespray/issues/5513
    - https://github.com/kubernetes-sigs/kubespray/issues/1466
    - https://github.com/kubernetes-sigs/kubespray/issues/10101
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/vars.md
    - https://github.com/kubernetes-sigs/kubespray/issues/10278
    - https://github.com/kubernetes-sigs/kubespray/issues/11560
  examples:
    likely:
      - 'etcd: discovery failed: --initial-cluster has etcd1=https://192.0.2.1:2380 but missing from --initial-advertise-peer-urls=https://203.0.113.1:2380'
    match:
      - |-
        TASK [Configure | Check if etcd cluster is healthy] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "client: endpoint https://203.0.113.5:2379 exceeded header timeout"}
    reject:
      - |-
        TASK [Join to cluster] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "context deadline exceeded"}

- id: etcd-state-from-earlier-attempt
  title: etcd holds data or certificates from an earlier attempt
  symptoms:
    - etcd-unhealthy
    - message: [request cluster ID mismatch, has already been bootstrapped]
      decisive: true
    - task: etcd
      message: [certificate is valid for, certificate signed by unknown authority, 'tls: bad certificate']
  applies: at_etcd
  hinted_by: log is search('x509|bad certificate')
  frequency: common
  cause: >-
    etcd keeps its first membership on disk, and Kubespray keeps existing certificates. After hosts or addresses
    change, neither fits.
  check: sudo journalctl -u etcd -n 200 | grep -iE 'mismatch|bootstrapped|certificate'
  where: on an etcd host
  expect: It shows a cluster ID mismatch or rejected certificates.
  fix: >-
    On a cluster with nothing to keep, run `reset.yml` and then `cluster.yml`. On a live cluster, remove only the
    broken member with `remove-node.yml` and add it again.
  evidence: maintainer-stated
  destructive: true
  warning: '`reset.yml` erases the whole cluster, with all data in etcd.'
  sources:
    - https://github.com/etcd-io/etcd/issues/3710
    - https://github.com/kubernetes-sigs/kubespray/issues/1369
    - https://github.com/kubernetes-sigs/kubespray/issues/11143
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md
  examples:
    likely:
      - 'etcd: request cluster ID mismatch (got 6b4bc4b8 want 629f6191)'
    reject:
      - |-
        TASK [Join to cluster] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "x509: certificate signed by unknown authority"}

- id: etcd-certs-missing-for-new-worker
  title: '`scale.yml` made no etcd client certificate for the new node'
  symptoms:
    - task: Gather node certs
      message: [file not found, Cannot stat, tar cfz]
    - pattern: 'tar: node-\S+\.pem\s?: |file not found: /etc/ssl/etcd/ssl/node-'
  confirmed_by: log is search('scale.yml') and installer is before('2.28')
  cause: >-
    The network plugin talks to etcd, so each worker needs a certificate, and older releases do not generate one while
    scaling.
  check: sudo ls /etc/ssl/etcd/ssl | grep node-
  where: on the first etcd host
  expect: The new node's files are missing.
  fix: >-
    Use Kubespray v2.28.0 or later, or add the node with `cluster.yml`, without leaving the etcd hosts out of the run.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/12117
    - https://github.com/kubernetes-sigs/kubespray/issues/2867
    - https://github.com/kubernetes-sigs/kubespray/issues/11682
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.28.0/playbooks/scale.yml
  examples:
    match:
      - |-
        TASK [Gen_certs | Gather node certs] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "tar: node-w4.pem: Cannot stat: No such file or directory"}
    reject:
      - |-
        TASK [Gen_certs | run cert generation script] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code"}

- id: etcd-first-host-dropped-out
  title: The first etcd host dropped out earlier in the run
  symptoms:
    - pattern: 'make-ssl-etcd\.sh: No such file or directory|(file not found:|Source) /etc/ssl/etcd/ssl/ca\.pem'
  cause: >-
    The certificates are made only when the first host of `etcd` is still in the play. If that host failed, was
    unreachable or is outside `--limit`, the others still look for them there.
  fix: >-
    Look in `PLAY RECAP` and above for the first etcd host's own failure, often the memory check, and repair that.
    Include the etcd hosts in any `--limit`.
  evidence: unconfirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4772
    - https://github.com/kubernetes-sigs/kubespray/issues/2884
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/etcd/tasks/gen_certs_script.yml
  examples:
    match:
      - |-
        TASK [Gen_certs | run cert generation script] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "bash: /usr/local/bin/etcd-scripts/make-ssl-etcd.sh: No such file or directory"}
    reject:
      - |-
        TASK [Gen_certs | run cert generation script] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "mv: cannot stat '*.pem': No such file or directory"}

- id: etcd-member-add-too-fast
  title: The new etcd member had not caught up in time
  symptoms:
    - task: [Add member to etcd cluster, Ensure member is in etcd cluster]
  applies: not log is search('first path segment')
  cause: etcd refuses another change of membership until the last one is healthy, and Kubespray retries only briefly.
  check: sudo journalctl -u etcd -n 40 --no-pager
  where: on the new etcd host
  expect: The member was still starting or catching up when the task gave up.
  fix: >-
    Append new hosts at the end of `etcd`, and run `cluster.yml` with `--limit=etcd,kube_control_plane -e
    ignore_assert_errors=yes -e etcd_retries=10`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4686
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md
  examples:
    match:
      - |-
        TASK [Join Member | Add member to etcd cluster] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error: etcdserver: unhealthy cluster"}
    reject:
      - |-
        TASK [Joining control plane node to the cluster.] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code"}

- id: etcd-3-6-needs-latest-3-5
  title: etcd must reach 3.5.26 before it can move to 3.6
  symptoms:
    - message: You need to upgrade etcd to 3.5.26 or later before upgrade to 3.6
      decisive: true
  cause: Kubespray stops the upgrade while the running etcd is an earlier 3.5 release.
  fix: Upgrade with Kubespray v2.30.0 first, which brings etcd to 3.5.26, and then move to this release.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12634
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/etcd/tasks/clean_v2_store.yml
  examples:
    likely:
      - |-
        TASK [Ensure etcd version is >=3.5.26] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "You need to upgrade etcd to 3.5.26 or later before upgrade to 3.6. Current version is 3.5.21."}
    reject:
      - |-
        TASK [Get currently-deployed etcd version] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "etcd Version: 3.5.21"}

- id: etcd-disk-too-slow
  title: etcd's disk is too slow
  symptoms:
    - message:
        - 'etcdserver: request timed out'
        - 'etcdserver: leader changed'
        - failed to send out heartbeat on time
        - server is likely overloaded
  cause: >-
    etcd waits for every write to reach the disk. When that takes too long it loses its leader, and API calls fail at
    random.
  check: sudo journalctl -u etcd --since -1h | grep -cE 'took too long|slow fdatasync'
  where: on an etcd host
  expect: It counts many warnings.
  fix: Put `/var/lib/etcd` on an SSD that busy workloads or other VMs do not share, then rerun.
  evidence: maintainer-stated
  sources:
    - https://github.com/rancher-archives/rke/issues/2295
    - https://github.com/kubernetes-sigs/kubespray/issues/7378
    - https://github.com/kube-vip/kube-vip/issues/282
  examples:
    match:
      - |-
        TASK [Kubernetes Apps | Start Resources] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server: etcdserver: request timed out"}
    reject:
      - |-
        TASK [Configure | Wait for etcd cluster to be healthy] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error: context deadline exceeded"}

- id: etcd-database-full
  title: etcd's database has reached its quota
  symptoms:
    - message: ['mvcc: database space exceeded', alarm:NOSPACE]
      decisive: true
  cause: At 2 GB, by default, etcd raises an alarm and refuses writes until the alarm is cleared.
  fix: >-
    Take a snapshot, then run `etcdctl compact` at the current revision, `etcdctl defrag` on one member at a time, and
    `etcdctl alarm disarm`. Raise `etcd_quota_backend_bytes` if the data is really that large.
  evidence: source-verified
  sources:
    - https://github.com/beclab/Olares/issues/3142
    - https://github.com/etcd-io/etcd/issues/18097
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/etcd_defaults/defaults/main.yml
  examples:
    likely:
      - 'Error from server: etcdserver: mvcc: database space exceeded'
    reject:
      - ETCD_QUOTA_BACKEND_BYTES=2147483648

- id: even-etcd-count
  title: The `etcd` group has an even number of hosts
  symptoms:
    - message: is not divisibleby 2
      decisive: true
    - task: Stop if even number of etcd hosts
      message: Assertion failed
      decisive: true
    - task: Stop if even number of etcd hosts
  applies: assertion_ran
  cause: >-
    An even membership survives no more failures than one host fewer, so Kubespray refuses it. Hosts inherited through
    `[etcd:children]` count.
  check: ansible-inventory -i INVENTORY --graph etcd
  where: in the Kubespray directory
  expect: It lists 2, 4 or 6 hosts.
  fix: >-
    Use 1, 3 or 5 etcd hosts. While adding or removing a member, pass `-e ignore_assert_errors=yes` for that run only,
    as it silences other checks too.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4399
    - https://github.com/kubernetes-sigs/kubespray/issues/7198
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md
  examples:
    likely:
      - |-
        TASK [Stop if even number of etcd hosts] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Assertion failed"}
    reject:
      - |-
        TASK [Stop if even number of etcd hosts] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The conditional check 'groups.etcd|length is not divisibleby 2' failed: 'dict object' has no attribute 'etcd'"}
      - |-
        TASK [Stop if bad hostname] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Assertion failed"}

- id: removed-etcd-host-is-not-a-node
  title: '`remove-node.yml` looks for an etcd-only host among the Kubernetes nodes'
  symptoms:
    - task: Lookup node IP in kubernetes
    - message: Etcd node ip is not set
  cause: It finds the member by the node's address, which fails for a host that is not, or is no longer, a node.
  fix: >-
    Set `ip` for that host in the inventory, or use Kubespray v2.30.0 or later, which finds the member by its peer URL.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12682
    - https://github.com/kubernetes-sigs/kubespray/pull/6603
    - https://github.com/kubernetes-sigs/kubespray/issues/6588
  examples:
    match:
      - |-
        TASK [Lookup node IP in kubernetes] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): nodes \"e1\" not found"}
    reject:
      - |-
        TASK [Delete node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error from server (NotFound): nodes \"e1\" not found"}

- id: etcd-member-already-removed
  title: The etcd member is already gone, so a second removal fails
  symptoms:
    - task: [Remove member from cluster, Remove etcd member from cluster]
      message: has no element 0
  cause: The task takes the first member with the host's peer URL, and there is none.
  fix: Update to the tip of `release-2.29` or `release-2.30`, or to v2.31.0, which skip a member that is not listed.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12962
  examples:
    reject:
      - |-
        TASK [Remove member from cluster] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "context deadline exceeded"}
    match:
      - |-
        TASK [Remove member from cluster] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "list object has no element 0"}

- id: etcd-docker-without-docker
  title: etcd is set to run in Docker, but the runtime is not Docker
  symptoms:
    - pattern: etcd_deployment_type\W+must be host( or kubeadm)? when container_manager is not docker
      decisive: true
    - pattern: /usr/bin/docker.*etcdctl-binarycopy
  cause: '`etcd_deployment_type: docker` was the default in older samples and needs `container_manager: docker`.'
  fix: >-
    For a new cluster set `etcd_deployment_type: host`, in `group_vars/etcd.yml` too if you have that file. For an
    existing Docker cluster set `container_manager: docker`, as the default became containerd in 2.18.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/6979
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.26.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CRI/containerd.md
  examples:
    likely:
      - |-
        TASK [Stop if etcd deployment type is not host] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The etcd deployment type, 'etcd_deployment_type', must be host when container_manager is not docker"}
    reject:
      - |-
        TASK [Stop if container manager is not docker, crio or containerd] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The container manager must be docker, crio or containerd"}

- id: etcd-initial-cluster-quoted
  title: Kubespray 2.28.0 quotes the peer addresses of a joining etcd member
  symptoms:
    - pattern: initial cluster.*first path segment in URL cannot contain colon
      decisive: true
    - etcd-unhealthy
    - task: Ensure member is in etcd cluster
  applies: (installer is since('2.28') and installer is before('2.28.1')) | unless_false
  hinted_by: installer is series('2.28') and log is search('add(ing)? .{0,20}(etcd|control.plane|master)')
  frequency: rare
  cause: etcd reads the quotation marks as part of each URL and exits.
  check: sudo grep ETCD_INITIAL_CLUSTER= /etc/etcd.env
  where: on the new etcd host
  expect: The URLs are in quotation marks.
  fix: Use Kubespray v2.28.1 or later. On the stuck host, remove the quotation marks from that line and restart etcd.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/12249
    - https://github.com/kubernetes-sigs/kubespray/pull/12342
  examples:
    reject:
      - |-
        TASK [Configure | Wait for etcd cluster to be healthy] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "context deadline exceeded"}
    likely:
      - 'etcd: error setting up initial cluster: parse "https://192.0.2.9:2380": first path segment in URL cannot contain colon'

- id: etcd-script-has-nothing-to-move
  title: etcd's certificate script fails when there is no new certificate to make
  symptoms:
    - pattern: 'mv: cannot stat\W+\*\.pem'
  applies: log is search('etcd')
  cause: >-
    Before 2.22 the script always moved its output. The old script also stays on the first etcd host, as it was copied
    only when certificates were due.
  fix: Use Kubespray v2.25.1, v2.26.1, v2.27.0 or later, which always copy the corrected script.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/9974
    - https://github.com/kubernetes-sigs/kubespray/pull/11614
    - https://github.com/kubernetes-sigs/kubespray/issues/2343
  examples:
    reject:
      - |-
        TASK [etcd : Gen_certs | run cert generation script] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "make-ssl-etcd.sh: No such file or directory"}
    match:
      - |-
        TASK [etcd : Gen_certs | run cert generation script] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "mv: cannot stat '*.pem': No such file or directory"}

- id: apiserver-keeps-old-etcd-list
  title: The API servers still list the old etcd members
  symptoms:
    - pattern: etcd-servers.{0,80}(not|n.?t) (get |being |been )?(updat|chang|add)|(not|n.?t|unable to) (updat|add|append).{0,60}etcd-servers|etcd endpoints? (is |are )?not updated
  instead_of: [control-plane-settings-not-applied]
  cause: >-
    `cluster.yml` changes etcd's membership, but not the API server's manifest.
  check: sudo grep etcd-servers /etc/kubernetes/manifests/kube-apiserver.yaml
  where: on each control plane node
  expect: The list differs from your `etcd` group.
  fix: Correct `--etcd-servers` in that file on one control plane node at a time. The API server restarts by itself.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md
    - https://github.com/kubernetes-sigs/kubespray/issues/4078
    - https://github.com/kubernetes-sigs/kubespray/issues/7642
  examples:
    reject:
      - '- --etcd-servers=https://192.0.2.1:2379'
    match:
      - After I replaced an etcd host, --etcd-servers was not updated
