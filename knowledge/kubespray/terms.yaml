# The terms that this pack's fixes and rules share. A name or table that only one file uses may stand in that file.

# Named expressions, for use in any condition.
let:
  # A check that trips over an undefined variable says nothing of what it checks.
  assertion_ran: not (failure.message is search('is undefined|has no attribute')) | default(false, unknown=true)
  at_etcd: (failure.task is search('etcd|member')) | unless_false
  asserted: not vars.ignore_assert_errors | default(false, unknown=true) | bool

# Failures that have several causes, and the output that tells those causes apart.
symptoms:
  control-plane-not-up:
    signs:
      - task:
          - Initialize first master
          - Initialize first control plane node
          - Init other uninitialized masters
          - wait for the apiserver to be running
          - Wait for kube-apiserver
          - wait for kube-scheduler
          - wait for kube-controller-manager
          - Wait for k8s apiserver
          - Create kubeadm token for joining nodes
      - message: [couldn't initialize a Kubernetes cluster, error execution phase wait-control-plane]
    note: The API server did not answer in time. The warning about `clusterDNS` is not the cause.
    where: on that control plane node
    ask: |-
      sudo journalctl -u kubelet -n 40 --no-pager
      sudo /usr/local/bin/crictl ps -a

  download-failed:
    signs:
      - task: [Download_file | Download item, file_download | Download item, Download_file | Validate mirrors]
    note: Download tasks hide their error unless `unsafe_show_logs` is on.
    where: in the Kubespray directory, removing any credentials from the output
    ask: ansible-playbook -i INVENTORY -b cluster.yml --tags download -e unsafe_show_logs=true

  etcd-unhealthy:
    signs:
      - task:
          - Wait for etcd cluster to be healthy
          - Check if etcd cluster is healthy
          - Wait for etcd-events cluster to be healthy
          - wait for etcd up
          - Calico | wait for etcd
          - Ensure etcd is running
          - reload etcd
      - task: [etcd cluster to be healthy, etcd cluster is healthy]
        message: [context deadline exceeded, exceeded header timeout, connection refused, no route to host]
      - message: [etcd cluster is unavailable or misconfigured, Job for etcd.service failed]
    note: The etcd members did not form a cluster, or could not be reached. Their journal says why.
    where: on an etcd host
    ask: |-
      sudo journalctl -u etcd -n 40 --no-pager
      sudo ss -ltn | grep -E ':23(79|80)'; ip -br addr

  image-pull-failed:
    signs:
      - task:
          - Download image if required
          - Download containers if pull is required
          - download images for kubeadm config images
    note: The node's container runtime could not pull an image.
    where: on the failing node, with the image from the error
    ask: sudo /usr/local/bin/crictl pull IMAGE

  node-join-failed:
    signs:
      - task: [Join to cluster, Joining control plane node to the cluster, Wait for kubelet bootstrap to create config]
    note: '`kubeadm join` needs a path to the API server and a kubelet that starts.'
    where: on the joining node, with the API address from the error
    ask: |-
      curl -ksSm10 https://API_ADDRESS:6443/healthz
      sudo journalctl -u kubelet -n 30 --no-pager

  api-refuses-connections:
    signs:
      - pattern: The connection to the server \S+:6443 was refused
    note: The API server is a static pod, so it is down whenever the kubelet or etcd is.
    where: on a control plane node
    ask: |-
      systemctl is-active kubelet etcd
      sudo journalctl -u kubelet -n 30 --no-pager

  kubelet-not-running:
    signs:
      - pattern: localhost:10248/healthz.*connection refused|127\.0\.0\.1:10248.*(connection refused|deadline exceeded)
      - message: [The kubelet is not healthy after, Job for kubelet.service failed]
    note: The kubelet exits as soon as it starts. Its last error says why.
    where: on that node
    ask: sudo journalctl -u kubelet -n 30 --no-pager; swapon --show

  pod-network-broken:
    signs:
      - pattern: 'dial tcp 10\.233\.0\.1:443: (i/o timeout|connect: no route to host)|10\.233\.0\.3[:#]53\W+(i/o timeout|timed out)'
      - pattern: pods?\b.{0,30}(cannot|can.?t|can not|unable to|not able to) (ping|reach|communicate|connect).{0,50}(other|different|another|across) (worker )?nodes?
      - pattern: (cannot|can.?t|can not|unable to|not able to) (ping|reach|communicate).{0,30}\b(pods?|across nodes)\b
      - message: connection timed out; no servers could be reached
    note: Packets from pods do not reach other nodes or services.
    where: on a control plane node
    ask: |-
      sudo kubectl get pods -n kube-system -o wide
      systemctl is-active firewalld ufw

  runtime-not-starting:
    signs:
      - pattern: Job for (docker|containerd|crio)\.service failed|Unable to (re)?start service (docker|containerd|crio)\b
      - message: Docker start failed. Try to remove our config
      - task: [wait for docker, wait for containerd]
    note: systemd's message does not say why the runtime stopped; its journal does.
    where: on the failing node
    ask: sudo journalctl -u containerd -u docker -u crio -n 40 --no-pager

  kubeadm-upgrade-failed:
    signs:
      - task:
          - Upgrade first master
          - Upgrade other masters
          - Upgrade first control plane node
          - Upgrade other control plane nodes
    note: '`kubeadm upgrade` failed. The last lines of its `stderr` usually say why.'
    where: on that control plane node
    ask: |-
      sudo kubectl get nodes; /usr/local/bin/kubeadm version -o short
      sudo journalctl -u kubelet -n 30 --no-pager
