# kubeadm init, and an API server that does not come up.
- id: kubeadm-init-endpoint-unreachable
  title: The API's load balancer is not reachable
  symptoms:
    - control-plane-not-up
    - pattern: https://lb-apiserver\.kubernetes\.local\S*.*(no such host|connection refused|i/o timeout|no route to host|EOF|deadline exceeded)
  applies:
    - not kubeadm_refused and not kubelet_down
    - (not failure.task is search('kube-scheduler|controller-manager')) | unless_false
    - (vars.loadbalancer_apiserver is defined or log is search('https://lb-apiserver|loadbalancer_apiserver"?:')) | unless_false
    # kubeadm gets to this only after the endpoint has answered.
    - (not failure.output is search('control plane components are healthy|writing Crisocket')) | unless_false
    - (not failure.output is search('SSL. [A-Z_]+')) | unless_false
  hinted_by:
    - log is search('(?m)^[ "]*loadbalancer_apiserver"?:|https://lb-apiserver')
    - log is search('load.?balancer[^_]|keepalived|(external|an?|the|my|our) (haproxy|[en]?lb|vip)[ .,]')
  # Most clusters have no balancer, so the report must speak of one.
  frequency: rare
  cause: >-
    If `loadbalancer_apiserver` is set, kubeadm waits for the API through it. Kubespray does not create that balancer,
    unless you enable kube-vip.
  check: curl -ksm5 -w ' HTTP %{http_code}\n' https://{127.0.0.1:6443,BALANCER:PORT}/healthz
  where: on the first control plane node
  expect: The first call prints `HTTP 200` and the second `HTTP 000`.
  output_confirms: [{pattern: 'HTTP 200\s+HTTP 000'}]
  output_rules_out: [{pattern: 'HTTP 200\s+ok HTTP 200|HTTP 000\s+HTTP 000'}]
  fix: >-
    Bring the balancer up first, forwarding TCP to port 6443 of the control plane nodes, and make
    `apiserver_loadbalancer_domain_name` resolve to its address. If you have no balancer, remove
    `loadbalancer_apiserver`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5139
    - https://github.com/kubernetes-sigs/kubespray/issues/5966
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/control-plane/tasks/kubeadm-setup.yml
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/ha-mode.md
  examples:
    match:
      - |-
        The API is behind our load balancer.
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
    reject:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        TASK [Drain node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[ERROR ImagePull]: failed to pull image"}
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Get http://localhost:10248/healthz: connect: connection refused"}
      - |-
        TASK [Master | wait for kube-scheduler] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Status code was -1 and not [200]"}
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error writing Crisocket information for the control-plane node: timed out waiting for the condition"}
    output_confirms: ["ok HTTP 200\n HTTP 000"]
    output_rules_out: ["ok HTTP 200\nok HTTP 200", " HTTP 000\n HTTP 000"]

- id: kubeadm-state-from-earlier-attempt
  title: The node holds half a cluster from an earlier attempt
  symptoms:
    - control-plane-not-up
    - task: Create kubeadm token for joining nodes
      message:
        - timed out waiting for the condition
        - connection refused
        - failed to load admin kubeconfig
        - deadline exceeded
    - message: couldn't load ca certificate authority from /etc/kubernetes/ssl
    - task: Initialize first
      message:
        - certificate signed by unknown authority
        - but has got the wrong CA cert
        - but has got the wrong API Server URL
  applies:
    - not kubeadm_refused
    # The fix erases the cluster, so any sign that it has worked rules this out.
    - not log is search('upgrade.cluster[.]ya?ml|(existing|live|production) cluster|cluster (is|was|has been) (healthy|running|working|in production)')
    - (run.playbook != 'scale.yml') | unless_false
    # Earlier releases did not use kubeadm by default.
    - (installer is since('2.8')) | unless_false or log is search('kubeadm')
    - (not failure.output is search(':8080/healthz')) | unless_false
    # A registry's certificate says nothing about the cluster's own.
    - (not failure.output is search('failed to pull image.*unknown authority')) | unless_false
    # A run that fails in `kubeadm init`, or gets past the token, has not skipped it in vain.
    - >-
      (not failure.task is search('Initialize first|Init other|Wait for (k8s |kube-|the apiserver)')) | unless_false
      or log is search('unknown authority|has got the wrong|load ca cert|re-?(ran|run|install|deploy)|(second|previous|earlier) (run|time|attempt|install|cluster)')
  # A load balancer or a proxy in front of the API explains a failed token just as well.
  hinted_by: >-
    failure.task is search('Create kubeadm token|regenerate apiserver cert')
    and log is not search('(?m)^[ "]*(loadbalancer_apiserver"?:|kube_vip_enabled\W+true|https?_proxy\W+http)')
  frequency: common
  cause: >-
    Once `/var/lib/kubelet/config.yaml` exists, Kubespray skips `kubeadm init`, even if that had failed. Later runs
    then wait for an API server that was never set up, or use stale certificates.
  check: sudo ls -l /var/lib/kubelet/config.yaml /etc/kubernetes/admin.conf
  where: on the first control plane node
  expect: The files date from an earlier run.
  output_rules_out: [{message: "cannot access '/var/lib/kubelet/config.yaml'"}]
  fix: >-
    Only if the cluster has never worked: run `reset.yml`, then `cluster.yml` with `--flush-cache`. If it fails again,
    that first error is the real one.
  evidence: source-verified
  destructive: true
  warning: '`reset.yml` erases the whole cluster, with all data in etcd.'
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4606
    - https://github.com/kubernetes-sigs/kubespray/issues/9907
    - https://github.com/kubernetes-sigs/kubespray/issues/9003
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/control-plane/tasks/kubeadm-setup.yml
  examples:
    match:
      - |-
        This is my second attempt on these machines.
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        TASK [Create kubeadm token for joining nodes with 24h expiration (default)] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
    reject:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[WARNING ImagePull]: failed to pull image registry.example.test/pause:3.9: x509: certificate signed by unknown authority"}
      - |-
        Kubespray version: v2.13.0
        TASK [Master | wait for kube-scheduler] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Connection refused"}
      - |-
        TASK [Master | wait for the apiserver to be running] ***
        fatal: [n1.example.test]: FAILED! => {"url": "http://127.0.0.1:8080/healthz", "msg": "Connection refused"}
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        ansible-playbook -b upgrade-cluster.yml
        TASK [Create kubeadm token for joining nodes with 24h expiration (default)] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        ansible-playbook -b scale.yml
        TASK [Create kubeadm token for joining nodes with 24h expiration (default)] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        I am adding a node to our production cluster.
        TASK [Create kubeadm token for joining nodes with 24h expiration (default)] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "unknown flag: --experimental-upload-certs"}
    output_rules_out: ["ls: cannot access '/var/lib/kubelet/config.yaml': No such file or directory"]
    output_neither: ['-rw-r--r-- 1 root root 1024 Mar  1 09:00 /var/lib/kubelet/config.yaml']

- id: kubeadm-init-retry-masks-error
  title: The retry of `kubeadm init` hides the first failure
  symptoms:
    - task: Initialize first
      message: [ERROR FileAvailable--etc-kubernetes-manifests, ERROR Port-10250]
    - message: ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml
  frequency: common
  cause: >-
    The first attempt failed for another reason, and the retry trips over the manifests and the kubelet that it left
    behind.
  check: sudo journalctl -u kubelet -n 60 --no-pager; sudo /usr/local/bin/crictl ps -a
  where: on the first control plane node
  expect: It shows why the control plane did not start, as does the `(1st try)` task from 2.28 on.
  fix: >-
    Repair that first failure. Then, on a cluster with nothing to keep, run `reset.yml` and install again. From
    Kubespray 2.30 the retry ignores some of these leftovers, but not etcd's manifest or the control plane's ports.
  evidence: source-verified
  destructive: true
  warning: '`reset.yml` erases the whole cluster, with all data in etcd.'
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11976
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.30.0/roles/kubernetes/control-plane/tasks/kubeadm-setup.yml
  examples:
    match:
      - |-
        TASK [Kubeadm | Initialize first control plane node] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: already exists"}
    reject:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[WARNING Port-10250]: Port 10250 is in use"}

- id: kube-vip-needs-super-admin
  title: kube-vip cannot raise the API address during `kubeadm init`
  symptoms:
    - control-plane-not-up
    - pattern: 'plndr-cp-lock\W+is forbidden: User\W+kubernetes-admin'
      decisive: true
  applies:
    - (not installer is since('2.25.1')) | unless_false
    - (release is since('1.29')) | unless_false
  hinted_by: log is search('kube_vip_enabled.{1,4}true')
  frequency: rare
  cause: >-
    From Kubernetes 1.29, `admin.conf` has no rights until init ends, so kube-vip cannot take its lease and raise the
    address that init waits for.
  check: sudo sh -c 'tail -n 5 /var/log/containers/kube-vip*'
  where: on the first control plane node
  expect: It says that `plndr-cp-lock` is forbidden.
  output_confirms: [{pattern: 'plndr-cp-lock\W+is forbidden: User\W+kubernetes-admin'}]
  output_rules_out: [{message: successfully acquired lease kube-system/plndr-cp-lock}]
  fix: Use Kubespray v2.25.1 or later, which gives kube-vip `super-admin.conf` on the first node.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11229
    - https://github.com/kubernetes-sigs/kubespray/pull/11422
    - https://github.com/kubernetes-sigs/kubespray/pull/11444
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.25.1/roles/kubernetes/node/tasks/loadbalancer/kube-vip.yml
  examples:
    likely:
      - 'leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "kubernetes-admin" cannot get resource'
    reject:
      - |-
        Kubespray version: v2.26.0
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - 'leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "system:serviceaccount:kube-system:kube-vip" cannot get resource'
    output_confirms: ['leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "kubernetes-admin" cannot get resource']
    output_rules_out: ['leaderelection.go:260] successfully acquired lease kube-system/plndr-cp-lock']

- id: proxy-catches-cluster-traffic
  title: Traffic inside the cluster is sent to the HTTP proxy
  symptoms:
    - control-plane-not-up
    - node-join-failed
    - etcd-unhealthy
    - pattern: WARNING HTTPProxy(CIDR)?\]|(:6443|:2379|10\.233\.0\.1:443).*proxyconnect tcp|Tunnel connection failed.*:6443
  applies:
    - not kubeadm_refused
    - log is search('WARNING HTTPProxy|proxyconnect|Tunnel connection failed|https?_proxy"?[:=] ?"?http')
  # Merely having a proxy is no hint, because Kubespray generates the exceptions unless `no_proxy` is set.
  hinted_by: log is search('WARNING HTTPProxy|proxyconnect|Tunnel connection failed|(?m)^[ "]*(export )?no_proxy"?[:=]')
  frequency: common
  cause: >-
    The `no_proxy` in effect leaves out the nodes, the API address or the pod and service ranges. Usually it is
    hand-written, or comes from `/etc/environment`.
  check: sudo grep -ih -A1 no_proxy /etc/environment /etc/kubernetes/manifests/kube-apiserver.yaml | grep -v '://'
  where: on the failing node
  expect: The list leaves out a node, the API address, or the pod or service range.
  fix: >-
    Set `http_proxy` and `https_proxy` in the inventory, leave `no_proxy` unset so that Kubespray generates it, and
    put extras in `additional_no_proxy`. Add the same list to any proxy settings on the nodes themselves.
  fix_for:
    - when: installer is series('2.29', '2.30')
      fix: >-
        Kubespray 2.29 and 2.30 can garble the generated `no_proxy`. Move to 2.31, or set `no_proxy` yourself to
        localhost, every node, the API address, `kube_service_addresses` and `kube_pods_subnet`.
    # The generated list has the loopback address, so it did not reach this request.
    - when: failure.output is search('Tunnel connection failed') and failure.output is search('//(127[.]0[.]0[.]1|localhost):')
      fix: >-
        Even a request to the node itself went to the proxy. Set `no_proxy` in the inventory to `127.0.0.1`,
        `localhost`, every node, the API address, `kube_service_addresses` and `kube_pods_subnet`. On a commit of
        master from April 2020, which lost the generated list, update to v2.13.0 instead.
  disruption: A change to the proxy settings restarts the container runtime on every node.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/8864
    - https://github.com/kubernetes-sigs/kubespray/issues/2017
    - https://github.com/kubernetes-sigs/kubespray/pull/8932
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/advanced/proxy.md
    - https://github.com/kubernetes-sigs/kubespray/commit/03d17fea9
    - https://github.com/kubernetes-sigs/kubespray/commit/353d44a4a6abb3be23b6af9096b75e1160bd9e92
  examples:
    possible:
      - |-
        http_proxy: http://proxy.example.test:3128
        no_proxy: localhost
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
    match:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[WARNING HTTPProxy]: Connection to \"https://192.0.2.1\" uses proxy"}
    reject:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
      - |-
        TASK [Download_file | Download item] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Tunnel connection failed: 403 Forbidden"}

- id: kubeadm-init-too-slow
  title: The control plane needs longer than Kubespray waits
  symptoms: [control-plane-not-up]
  applies:
    - (failure.task is search('Initialize first')) | unless_false
    - not kubeadm_refused and not kubelet_down
  # The time limit also ends every init that could never succeed, so its exit status is no hint.
  hinted_by: log is search('raspberry|slow|offline|air.?gap|failed to pull|WARNING (ImagePull|NumCPU|Mem)|sandbox image')
  frequency: rare
  cause: >-
    `kubeadm init` is stopped after 300 seconds, which a slow disk, a small VM or a slow or failing image pull can
    exceed.
  check: sudo /usr/local/bin/crictl ps -a; sudo journalctl -u kubelet -n 200 | grep -i pull
  where: on the first control plane node
  expect: The containers started late, or an image is still being pulled.
  # An API server that has exited again and again is not merely slow.
  output_rules_out: [{pattern: 'Exited\s+kube-apiserver\s+([5-9]|\d\d+)\s'}]
  fix: >-
    Make sure that the node can pull the images, the `pause` image too, and has at least 2 CPUs and 2 GB. From
    Kubespray 2.21, raise `kubeadm_init_timeout`, for example to `900s`.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/9617
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/control-plane/tasks/kubeadm-setup.yml
  examples:
    match:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[WARNING ImagePull]: failed to pull image"}
    reject:
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"rc": 124, "msg": "non-zero return code"}
      - |-
        TASK [Create kubeadm token for joining nodes with 24h expiration (default)] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code"}
      - |-
        TASK [Kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error unmarshaling JSON: while decoding JSON"}
    output_rules_out: ['3f1c2a9b7d0e4   a1b2c3d4e5f60   20 seconds ago   Exited   kube-apiserver   12   9e8d7c6b5a4f3']
    output_neither: ['3f1c2a9b7d0e4   a1b2c3d4e5f60   20 seconds ago   Running   kube-apiserver   0   9e8d7c6b5a4f3']

- id: aws-node-name-not-private-dns
  title: With the AWS cloud provider, node names must be the private DNS names
  symptoms: [control-plane-not-up, node-join-failed]
  applies: not kubeadm_refused
  hinted_by: log is search('cloud.provider"?[:=] ?.?aws')
  frequency: rare
  cause: >-
    The kubelet registers under the instance's private DNS name, so kubeadm waits in vain for a node with the
    inventory's name.
  fix: >-
    Name each host in the inventory by its private DNS name, such as `ip-10-0-1-5.ec2.internal`, and give the
    instances the IAM role and tags in Kubespray's AWS guide.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4072
    - https://github.com/kubernetes-sigs/kubespray/issues/3921
    - https://github.com/kubernetes-sigs/kubespray/pull/5463
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/cloud_providers/aws.md
  examples:
    match:
      - |-
        cloud_provider: aws
        TASK [kubeadm | Initialize first master] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out waiting for the condition"}
    reject:
      - |-
        cloud_provider: aws
        TASK [Download item] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "timed out"}

- id: control-plane-settings-not-applied
  title: '`cluster.yml` does not reconfigure a running control plane'
  symptoms:
    - pattern: (kube-apiserver\.yaml|kube-apiserver|api ?server (flags|arguments|args|manifest)|_extra_args).{0,60}(not|n.?t) (get |being |been )?(updat|appl|chang|restarting on)
    - pattern: (not|n.?t) (update|apply|applied|change)[^.\n]*kube-(apiserver|controller-manager|scheduler)\.yaml
    - pattern: cluster\.ya?ml[^.\n]*(not|n.?t) upgrade (the )?(control.plane|kube-apiserver|masters?)
    - pattern: (not|n.?t) update /etc/kubernetes/manifests|cannot upgrade .{0,30}using cluster\.ya?ml
    - pattern: (not|n.?t) (apply|add|enable).{0,40}(to|on|in) the (kube-)?api.?server|existing.{0,20} cluster (won.?t|does not) enable (audit|oidc)
  # The API server's certificate is regenerated by tasks of its own, not with the manifests.
  applies: log is not search('api[ -]?server[ .](cert|crt|SANs?\b)[^.\n]*(not|n.t) |(to|on|in) the (kube-)?api[ -]?server (cert|SAN)')
  frequency: common
  cause: >-
    The playbook rewrites `kubeadm-config.yaml`, but the static pods' manifests are regenerated only by an upgrade.
  check: sudo ls -l /etc/kubernetes/kubeadm-config.yaml /etc/kubernetes/manifests
  where: on the first control plane node
  expect: The manifests are older than the configuration.
  fix: >-
    Run `upgrade-cluster.yml` with your current `kube_version`, which drains each node in turn, or `cluster.yml` with
    `-e upgrade_cluster_setup=true`, which does not. With Kubernetes 1.30 or later use Kubespray v2.27.1 or later, as
    the releases just before it did not apply the changes.
  disruption: Either run restarts the control plane pods, and `upgrade-cluster.yml` also evicts each node's pods.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/9643
    - https://github.com/kubernetes-sigs/kubespray/issues/6004
    - https://github.com/kubernetes-sigs/kubespray/issues/9874
    - https://github.com/kubernetes-sigs/kubespray/issues/12099
    - https://github.com/kubernetes-sigs/kubespray/pull/12103
    - https://github.com/kubernetes-sigs/kubespray/issues/4139
    - https://github.com/kubernetes-sigs/kubespray/issues/11045
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md
    - https://github.com/kubernetes-sigs/kubespray/issues/4011
  examples:
    match:
      - kube-apiserver is not restarting on a change of my inventory.
      - The run does not apply my audit options to the api-server pods.
      - The run passes, but does not update /etc/kubernetes/manifests.
      - I set kubernetes_audit and ran cluster.yml, but kube-apiserver.yaml is not updated
    reject:
      - |-
        The run does not add my domain to the apiserver certificate.
      - |-
        The kube-apiserver certificate is not updated with my new address.
      - kube-apiserver is not starting

- id: health-check-uses-closed-port
  title: Kubespray probes the scheduler and controller manager on ports that Kubernetes has closed
  symptoms:
    - task:
        - wait for kube-scheduler
        - wait for kube-controller-manager
      pattern: localhost:1025[12]/healthz
  applies: (installer is since('2.12') and installer is before('2.12.8', '2.13.3')) | default(false, unknown=true)
  cause: >-
    Patch releases of Kubernetes 1.16 to 1.18 turned off the plain HTTP ports 10251 and 10252, so the probe fails
    although both run.
  check: sudo docker ps --filter name=kube-scheduler
  where: on the failing control plane node
  expect: The scheduler is running.
  fix: Use Kubespray v2.12.8, v2.13.3 or later, which probe the secure ports.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/6446
  examples:
    match:
      - |-
        Kubespray version: v2.13.2
        TASK [Master | wait for kube-scheduler] ***
        fatal: [n1.example.test]: FAILED! => {"url": "http://localhost:10251/healthz", "msg": "Connection refused"}
    reject:
      - |-
        Kubespray version: v2.5.0
        TASK [Master | wait for kube-scheduler] ***
        fatal: [n1.example.test]: FAILED! => {"url": "http://localhost:10251/healthz", "msg": "Connection refused"}

- id: health-check-ignores-bind-address
  title: Kubespray probes `localhost`, where the scheduler or controller manager does not listen
  symptoms:
    - task:
        - wait for kube-scheduler
        - wait for kube-controller-manager
  applies: (installer is before('2.15')) | unless_false
  hinted_by: log is search('kube_(scheduler|controller_manager)_bind_address')
  frequency: rare
  cause: Before 2.15 the probe ignores `kube_scheduler_bind_address` and `kube_controller_manager_bind_address`.
  fix: Leave both at `0.0.0.0`, or use Kubespray v2.15.0 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/6893
  examples:
    match:
      - |-
        kube_scheduler_bind_address: 192.0.2.1
        TASK [Master | wait for kube-scheduler] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Connection refused"}
    reject:
      - |-
        TASK [Master | wait for kube-scheduler] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Connection refused"}

- id: first-node-name-not-in-inventory
  title: Kubespray delegates to a node's name that is not a host of your inventory
  symptoms:
    - pattern: 'fatal: \[\S+ -> [^\]]+\]: UNREACHABLE!.*Could not resolve hostname'
      decisive: true
  applies:
    - (installer is since('2.18') and installer is before('2.30')) | unless_false
    - log is search('kube_override_hostname')
    - log is search('kubernetes/control-plane')
  instead_of: [ssh-name-not-resolved]
  cause: >-
    From 2.18 to 2.29 the first control plane host is taken from `kubectl get nodes`. With `kube_override_hostname`,
    Ansible does not know that name.
  fix: >-
    Use Kubespray v2.30.0 or later, or give the control plane hosts the same names in the inventory as in the cluster.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12636
  examples:
    likely:
      - |-
        kube_override_hostname: cp1
        TASK [kubernetes/control-plane : Create kubeadm token for joining nodes] ***
        fatal: [m1 -> cp1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname cp1: Name or service not known"}
    reject:
      - |-
        TASK [Gather facts] ***
        fatal: [m1 -> cp1]: UNREACHABLE! => {"msg": "ssh: Could not resolve hostname cp1: Name or service not known"}

- id: kube-vip-masquerade-needs-privileges
  title: kube-vip cannot use `masquerade` without privileges
  symptoms:
    - message: [Error ensuring net.ipv4.vs.conntrack enabled, 'for masquerade: could not get iptables version']
      decisive: true
  applies: (installer is before('2.28')) | unless_false
  cause: >-
    With `kube_vip_lb_fwdmethod: masquerade` kube-vip must set kernel options and use iptables, which its pod could not
    do.
  fix: >-
    Use Kubespray v2.28.0 or later, which runs it privileged and with the image that has iptables, or keep
    `kube_vip_lb_fwdmethod: local`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11648
    - https://github.com/kubernetes-sigs/kubespray/pull/11647
    - https://github.com/kubernetes-sigs/kubespray/pull/12145
  examples:
    likely:
      - |-
        Kubespray version: v2.27.0
        could not add iptables rules for masquerade: could not get iptables version
      - 'Error ensuring net.ipv4.vs.conntrack enabled [failed to open file: open /proc/sys/net/ipv4/vs/conntrack: read-only file system]'
    reject:
      - |-
        Kubespray version: v2.29.0
        Error ensuring net.ipv4.vs.conntrack enabled [failed to open file: open /proc/sys/net/ipv4/vs/conntrack: read-only file system]
