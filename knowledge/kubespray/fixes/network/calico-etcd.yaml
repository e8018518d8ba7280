# Calico with etcd as its datastore.
- id: calico-cannot-read-etcd-certificate
  title: '`calico-kube-controllers` may not read its etcd certificate'
  symptoms:
    - pattern: 'open /etc/(calico|canal)/certs/\S+: permission denied'
      decisive: true
  applies: (installer is before('2.30')) | unless_false
  cause: >-
    The controller does not run as root, and needs the files to be readable by their group. Before 2.30, Kubespray's
    etcd role takes that right away at each run.
  fix: >-
    Run `sudo chmod 640 /etc/calico/certs/*` on the node of that pod (with Canal, in `/etc/canal/certs`). Kubespray
    v2.30.0 and the tips of the release branches from 2.27 keep the right.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/7547
    - https://github.com/kubernetes-sigs/kubespray/pull/7548
    - https://github.com/kubernetes-sigs/kubespray/pull/12908
  examples:
    likely:
      - 'failed to build Calico client: could not initialize etcdv3 client: open /etc/calico/certs/cert.crt: permission denied'
    reject:
      - 'open /etc/calico/certs/cert.crt: no such file or directory'
