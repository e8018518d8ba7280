# Nodes that join the cluster, and the approval of their certificates.
- id: approve-bootstrap-nodes-timing
  title: The old approval step timed out, and later installers replace it
  symptoms:
    - task:
        - Approve bootstrap nodes
        - Report approval errors
    - message:
        - Timed out accepting certificate signing requests
        - Node approval failed
  applies: (installer is not since('3.10.36', '3.11.1')) | unless_false
  confirmed_by: log is search('node-bootstrapper\s+Approved') and log is not search('csr-\S+ .*\bPending')
  because: Your `oc get csr` shows the nodes' requests approved and none pending.
  frequency: common
  cause: >-
    Before 3.10.36 this step was sensitive to timing, and could use up its 60 seconds although the requests
    were approved.
  where: on a master
  check: oc get csr
  expect: Every node has an approved request.
  fix: >-
    Update the installer to 3.10.36 or later, where the step retries, and rerun. On an older checkout, a 5
    second `pause` task just before "Approve bootstrap nodes" in `playbooks/openshift-node/private/join.yml`
    worked for two reporters.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/origin/issues/20570
    - https://github.com/openshift/openshift-ansible/issues/9628
    - https://github.com/openshift/openshift-ansible/commit/c9a3130060f2e39e4416d15a865389e0f1ccf8d8
  examples:
    match:
      - |
        TASK [Approve bootstrap nodes] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Timed out accepting certificate signing requests. Failing as requested."}
    reject:
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
      - |
        openshift-ansible-3.10.47-1
        TASK [Approve bootstrap nodes] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Node approval failed"}

- id: csr-node-cannot-reach-api
  title: The node cannot reach the API
  symptoms:
    - csr-missing
    - node-not-registered
    - task: Approve bootstrap nodes
    - pattern: >-
        create certificate signing request: Post \S+ dial tcp[^"\n]*(no route to host|no such host|i/o timeout)
      decisive: true
  applies: oc_reached_api
  hinted_by: log is search('no route to host|i/o timeout|no such host')
  frequency: common
  cause: >-
    A firewall or DNS keeps the node from the API, so it never asks to join. The installer starts the node service
    without waiting, so it reports no error there.
  where: on the node that did not join
  check: curl -ksm 10 -o /dev/null -w 'API status %{http_code}\n' https://<API host name>:8443/healthz
  expect: The status is `000`, so nothing answered.
  output_confirms:
    - message: API status 000
  output_rules_out:
    - message: API status 200
  fix: >-
    Open the API port (8443 by default) from the nodes to the masters or load balancer, and make the API name
    resolve in DNS. Then rerun `playbooks/openshift-node/join.yml` and `deploy_cluster.yml`.
  fix_for:
    - when: release is before('3.10')
      fix: >-
        Open the API port (8443 by default) from the nodes to the masters or load balancer, make the API name
        resolve in DNS, and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11387
    - https://github.com/openshift/openshift-ansible/issues/9935
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_node/tasks/distribute_bootstrap.yml
    - https://github.com/openshift/openshift-ansible/issues/10577
  examples:
    possible:
      - |
        The security group allows all traffic.
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
    match:
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The connection to the server m1.example.test:8443 was refused"}
    likely:
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
        failed to run Kubelet: cannot create certificate signing request: Post https://m1.example.test:8443/apis/certificates.k8s.io/v1beta1/certificatesigningrequests: dial tcp 192.0.2.1:8443: connect: no route to host
    output_confirms:
      - API status 000
    output_rules_out:
      - API status 200

- id: csr-stale-bootstrap-credentials
  title: The node holds credentials from an earlier install
  symptoms:
    - csr-missing
  applies: oc_reached_api
  hinted_by: 'reinstalled or log is search(''x509: |Unauthorized'')'
  frequency: rare
  cause: >-
    The installer never overwrites a node's `bootstrap.kubeconfig`, so a reused node keeps the address and
    credentials of the previous cluster.
  where: on the node that did not join
  check: sudo oc whoami --config=/etc/origin/node/bootstrap.kubeconfig
  expect: >-
    `oc` is refused as `Unauthorized`, does not trust the API, or fails to reach the previous cluster's address.
  output_confirms:
    - message: You must be logged in to the server
  output_rules_out:
    - pattern: (?m)^system:serviceaccount:openshift-infra:node-bootstrapper
  disruption: The node is out of the cluster until it has joined again.
  fix: >-
    Stop the node service there, move `bootstrap.kubeconfig`, `node.kubeconfig` and `certificates` out of
    `/etc/origin/node`, then rerun `playbooks/openshift-node/join.yml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10777
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_node/tasks/distribute_bootstrap.yml
  examples:
    match:
      - |
        This is a reinstall on the same hosts.
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The connection to the server m1.example.test:8443 was refused"}
      - |
        openshift-ansible-3.11.100-1
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
    output_confirms:
      - 'error: You must be logged in to the server (Unauthorized)'
    output_rules_out:
      - system:serviceaccount:openshift-infra:node-bootstrapper

- id: csr-node-name-mismatch
  title: The node asks to join under another name than the installer expects
  symptoms:
    - csr-missing
    - node-not-registered
  applies: oc_reached_api
  hinted_by:
    # Every cause leaves a node missing, so only a name that is short, an address or a placeholder points here.
    - 'log is search(''(?m)(csr for nodes: |NotFound\W+nodes \W+)([a-z0-9-]+([,"\s\x5c]|$)|[0-9.]{7,15}|\S*(novalocal|localdomain))'')'
    - vars.openshift_hostname is defined or vars.openshift_kubelet_name_override is defined
  cause: >-
    The installer accepts only the exact node name that it worked out. The kubelet may use another: short instead of
    full, or one that the cloud assigned.
  where: on the Ansible host
  check: ansible -i <inventory> nodes -m shell -a 'hostname; hostname -f'
  expect: The two names differ on that node, or differ from the name in the error.
  disruption: Reinstalling a node removes the pods on it.
  fix: >-
    Give every node a unique, lower-case FQDN that resolves in DNS (with the AWS cloud provider, its private DNS
    name), using `hostnamectl set-hostname`. Then reinstall those nodes. Do not use `openshift_hostname`, which was
    removed in 3.10.
  fix_for:
    - when: release is before('3.10')
      fix: >-
        Give every node a unique, lower-case FQDN that resolves in DNS (with the AWS cloud provider, its private DNS
        name). Make any `openshift_hostname` the same, and rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/9935
    - https://github.com/openshift/openshift-ansible/issues/9973
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_openshift/library/oc_csr_approve.py
    - https://github.com/openshift/openshift-ansible/commit/8d3509838c7ecc2bafafa7f7815b9964bf08cdda
    - https://github.com/openshift/openshift-ansible/commit/bb193f2d7241e73671bd0680e4a93fc2b65d3260
    - https://github.com/openshift/openshift-ansible/issues/11387
  examples:
    possible:
      - |
        TASK [openshift_manage_node : Wait for Node Registration] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error from server (NotFound): nodes \"node1\" not found"}
    match:
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: node1"}
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The connection to the server m1.example.test:8443 was refused"}

- id: csr-kubelet-check-sent-to-proxy
  title: The masters cannot reach the node's kubelet, or try to through a proxy
  symptoms:
    - csr-missing
    - message: Some nodes still not ready after approving server certs
  applies: oc_reached_api
  hinted_by:
    - behind_proxy
    - log is search('raw_failures\W+\[\s*[^\]\s]|Some nodes still not ready')
  frequency: rare
  cause: >-
    The installer tests each kubelet through the API server. When that call fails, it waits for a certificate
    request that the node has no need to make.
  where: on a master
  check: oc get --raw /api/v1/nodes/<node>/proxy/healthz
  expect: The node is in `oc get nodes`, but the command does not answer `ok`.
  output_confirms:
    - pattern: ':10250: (\w+: )?(no route to host|i/o timeout)'
  output_rules_out:
    - pattern: '\(NotFound\): nodes '
  fix: >-
    Add every node's name, as `oc get nodes` shows it, and its address to `openshift_no_proxy` and to the
    hosts' `no_proxy`, then rerun `deploy_cluster.yml`. Without a proxy, open port 10250 from the masters
    to the nodes.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11365
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_openshift/library/oc_csr_approve.py
  examples:
    match:
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
        [OSEv3:vars]
        openshift_http_proxy=http://proxy.example.test:3128
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
    output_confirms:
      - "Error: 'dial tcp 192.0.2.11:10250: connect: no route to host'"
    output_rules_out:
      - 'Error from server (NotFound): nodes "n1.example.test" not found'

- id: sync-daemonset-one-node-holds-it-up
  title: One node without a running `sync` pod holds up the wait
  symptoms:
    - sync-pods-wait
  frequency: common
  cause: >-
    The wait needs a `sync` pod on every registered node, so one that is down, or cannot pull the node image,
    blocks it.
  where: on a master
  check: oc get nodes; oc get pods -n openshift-node -o wide
  expect: A node is `NotReady`, or its `sync` pod is not `Running`.
  output_confirms:
    - pattern: sync-\w+ +[01]/1 +(ImagePull|ErrImage|CrashLoop|Pending|NodeLost|Unknown)
  fix: >-
    Repair that node (`oc describe pod` on its `sync` pod says why), or remove it with `oc delete node` if
    the host is gone, and rerun. Installers from 3.10.58 and 3.11.23 also wait longer for slow hosts.
  evidence: unconfirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11027
    - https://github.com/openshift/openshift-ansible/issues/11569
    - https://github.com/openshift/openshift-ansible/pull/10353
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_node_group/tasks/sync.yml
  examples:
    match:
      - |
        TASK [openshift_node_group : Wait for the sync daemonset to become ready and available] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Failed without returning a message."}
    reject:
      - |
        TASK [Approve node certificates when bootstrapping] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find csr for nodes: n1.example.test"}
    output_neither:
      - sync-x7k2p   1/1   Running   0   9m
    output_confirms:
      - sync-x7k2p   0/1   ImagePullBackOff   0   9m

- id: rhel-worker-csr-not-approved
  title: The 4.1 playbook does not approve the new worker's certificate requests
  symptoms:
    - pattern: (worker|node)[^.\n]*(not|n't) (\w+ ){0,3}(join|appear|show|listed|added)
  applies:
    - release is series('4.1')
    - log is search('scaleup.yml') and log is search('new_workers')
  cause: >-
    On 4.1 `scaleup.yml` ends without an error, but the node joins only after its requests are approved. From 4.2 the
    playbook approves them.
  check: oc get csr
  expect: Requests are Pending.
  output_confirms:
    - message: node-bootstrapper Pending
  fix: >-
    Check that the Pending requests are from the new host, and approve them with `oc adm certificate approve`: first
    the client request, then the server request that follows.
  evidence: unconfirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11845
    - https://github.com/openshift/openshift-ansible/commit/112762bd9
    - https://github.com/openshift/openshift-ansible/blob/release-4.1/roles/openshift_node/tasks/config.yml
  examples:
    match:
      - |-
        openshift-ansible-4.1.0-201905051700
        I ran scaleup.yml for new_workers and the node does not appear.
    reject:
      - |-
        openshift-ansible-4.2.0-201908231419
        I ran scaleup.yml for new_workers and the node does not appear.
    output_confirms:
      - csr-8b2br   15m   system:serviceaccount:openshift-machine-config-operator:node-bootstrapper   Pending
