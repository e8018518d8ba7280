# The names and addresses at which the masters are reached.
- id: openshift-ip-silently-ignored
  title: This installer ignores `openshift_ip`
  symptoms:
    - control-plane-down
  applies:
    - installer is since('3.11.116') | unless_false
    - log is search('(?m)^[^#\n]*\bopenshift_ip=') and 'etcd_ip=' not in log
  hinted_by:
    - log is search('\bopenshift_ip=')
    - installer is since('3.11.116')
  frequency: rare
  instead_of:
    - etcd-listens-on-wrong-nic
  cause: >-
    From 3.11.116 `openshift_ip` is not read, and there is no warning. etcd falls back to the address of the default
    route.
  where: on a master
  check: sudo grep LISTEN_CLIENT /etc/etcd/etcd.conf
  expect: The address is not the one you gave in `openshift_ip`.
  fix: >-
    Set `etcd_ip=<cluster address>` on each host in `[etcd]`, remove `openshift_set_node_ip`, and reinstall on clean
    hosts. `etcd_ip` moves etcd only; it does not choose the node's address.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11637
    - https://github.com/openshift/openshift-ansible/issues/11740
    - https://github.com/openshift/openshift-ansible/commit/9da0db77b8c250f47c4f877096d967caaa3acfe6
  examples:
    match:
      - |
        openshift-ansible-3.11.154-1
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [masters]
        m1.example.test openshift_ip=192.0.2.10
    reject:
      - |
        openshift-ansible-3.10.83-1
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [masters]
        m1.example.test openshift_ip=192.0.2.10

- id: hostname-resolves-to-loopback
  title: The master's own name resolves to a loopback address
  symptoms:
    - control-plane-down
    - master-service-fails
    - api-not-answering
  applies: not curl_timed_out
  confirmed_by: log is search('dial tcp (127\.0\.[01]\.1|\[::1\]):2379')
  because: The API server is trying to reach etcd on a loopback address.
  hinted_by: log is search('127\.0\.1\.1|dial tcp (127\.0\.0\.1|\[::1\]):8443')
  cause: >-
    The API server looks etcd up by host name. If `/etc/hosts` maps that name to 127.0.0.1, 127.0.1.1 or ::1,
    it dials an address where etcd does not listen.
  where: on a master
  check: getent ahosts $(hostname -f); ss -ltn | grep 2379
  expect: The name gives a loopback address, while etcd listens on another.
  fix: >-
    Take the host's name off the loopback lines in `/etc/hosts`, so that it resolves to the address that etcd
    listens on, then rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/8614
    - https://github.com/openshift/openshift-ansible/issues/6986
    - https://github.com/openshift/openshift-ansible/issues/10775
    - https://github.com/openshift/origin/issues/18990
  examples:
    likely:
      - |
        TASK [openshift_master : restart master api] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Unable to restart service origin-master-api: Job failed"}
        transport: dial tcp 127.0.0.1:2379: getsockopt: connection refused
    match:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
    reject:
      - |
        TASK [openshift_master : Verify API Server] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 28}

- id: cluster-names-not-in-dns
  title: The hosts' names are not in DNS
  symptoms:
    - control-plane-down
    - api-not-answering
    - node-not-registered
    - node-service-fails
  applies: not curl_timed_out
  hinted_by:
    - 'log is search(''lookup \S+ on \S+:53: (no such host|server misbehaving)'')'
    - log is search('\brc\W{1,6}6\b|/etc/hosts')
  frequency: common
  cause: >-
    Every host's name and the API name must resolve through a DNS server. Containers do not get the host's
    `/etc/hosts`, so entries there are not enough.
  where: on each host
  check: hostname; dig +short $(hostname -f); dig +short <API host name>
  expect: A lookup is empty, or `hostname` is not the full name.
  fix: >-
    Add DNS records for every host and for `openshift_master_cluster_hostname`, and set each host's name to
    its FQDN with `hostnamectl set-hostname`. Give NetworkManager that DNS server (`nmcli con mod <connection>
    ipv4.dns <address>`), restart it and rerun.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-docs/pull/2101
    - https://github.com/openshift/origin/issues/3175
    - https://github.com/openshift/openshift-ansible/issues/2271
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_node/files/networkmanager/99-origin-dns.sh
  examples:
    match:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        dial tcp: lookup m1.example.test on 192.0.2.1:53: no such host
      - |
        TASK [openshift_master : Verify API Server] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 6}
    reject:
      - |
        TASK [openshift_master : Verify API Server] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 28}

- id: control-plane-short-name-vs-fqdn
  title: The control plane pods run under another name than the installer waits for
  symptoms:
    - control-plane-down
  applies: not api_refused
  confirmed_by:
    - log is search('pods \W*master-(api|etcd|controllers)-\S+ not found')
    - installer is series('3.10') and installer is before('3.10.58')
  because: The API answers but does not know the pod, and this installer predates the naming fix.
  hinted_by: log is search('pods \W*master-(api|etcd|controllers)-\S+ not found')
  frequency: rare
  cause: >-
    The kubelet names its static pods after the output of `hostname`. Before 3.10.58 the installer waited
    for pods named after the FQDN or `openshift_hostname`.
  where: on a master
  check: hostname; hostname -f; sudo oc get pods -n kube-system --config=/etc/origin/master/admin.kubeconfig
  expect: The pods are running, under a different host name from the one in the error.
  fix: >-
    Use the head of your release branch and remove `openshift_hostname`. Set each host's name to its resolvable
    FQDN with `hostnamectl set-hostname`, then reinstall on clean hosts.
  evidence: source-verified
  sources:
    - https://github.com/openshift/origin/issues/21285
    - https://github.com/openshift/openshift-ansible/issues/9973
    - https://github.com/openshift/openshift-ansible/issues/9935
    - https://github.com/openshift/openshift-ansible/commit/9dd800877b1aa034d1076e486a112cfdd158014a
    - https://github.com/openshift/openshift-ansible/issues/11333
  examples:
    likely:
      - |
        openshift-ansible-3.10.41-1
        TASK [Wait for control plane pods to appear] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error from server (NotFound): pods \"master-api-m1.example.test\" not found"}
    reject:
      - |
        TASK [Wait for control plane pods to appear] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The connection to the server m1.example.test:8443 was refused"}

- id: verify-api-server-url-unreachable
  title: Nothing accepts connections at the internal API address
  symptoms:
    - api-not-answering
  applies: not curl_timed_out and log is not search('\brc\W{1,6}(6|35|51|60)\b')
  hinted_by: log is search('\brc\W{1,6}7\b')
  cause: >-
    The installer calls the API at `openshift_master_cluster_hostname`. That name must lead to a master, or
    to a load balancer that is already forwarding the API port.
  where: on a master
  check: getent hosts <API host name>; curl -k https://localhost:8443/healthz
  expect: The master answers `ok` itself, but the name leads elsewhere.
  fix: >-
    Point that name at the master or the load balancer, and open the API port on the way. If the master does
    not answer locally either, read `journalctl -u '*-master-api'`.
  evidence: unconfirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/1662
    - https://github.com/openshift/openshift-ansible/issues/10232
    - https://github.com/openshift/openshift-ansible/issues/2271
    - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/openshift_master/handlers/main.yml
  examples:
    match:
      - |
        TASK [openshift_master : Verify API Server] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 7}
    reject:
      - |
        TASK [openshift_master : Verify API Server] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 28}
