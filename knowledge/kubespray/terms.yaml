# The terms that this pack's fixes and rules share. A name or table that only one file uses may stand in that file.

# Named expressions, for use in any condition.
let:
  # A check that trips over an undefined variable says nothing of what it checks.
  assertion_ran: not (failure.message is search('is undefined|has no attribute')) | default(false, unknown=true)
  at_etcd: (failure.task is search('etcd|member')) | unless_false
  asserted: not vars.ignore_assert_errors | default(false, unknown=true) | bool
  no_failing_task: failure.task | default('', unknown=true) == ''
  # With the program's own error in view, a cause that would have left its words there need not be guessed at.
  stderr_pasted: >-
    (failure.output is search('stderr"?: ("[^"]|[|>]|[^" ]{3})')) | default(false, unknown=true)
  # kubeadm stopped on its input or a preflight check, before it started or waited for anything.
  # Files that are already there do not count: a retry trips over them, and hides the first attempt's error.
  kubeadm_refused: >-
    (failure.output is search('[[]ERROR |Invalid value|cannot unmarshal|error (unmarshaling|converting YAML)|unknown flag|can not mix|invalid configuration|old API spec')
    and not failure.output is search('ERROR FileAvailable')) | default(false, unknown=true)
  kubelet_down: (failure.output is search(':10248[^,;]*(connection refused|deadline exceeded)')) | default(false, unknown=true)
  firewall_is_off: >-
    log is search('(firewalld?|ufw)( and selinux)? (is|are|has been) (already )?(disabled|stopped|off|inactive)|(I|we)( have)? (disabled|stopped|turned off) (the )?(firewall|ufw)')
  kube_proxy_replaced: >-
    log is search('kube_proxy_remove.{1,4}true|service_proxy.{1,4}true|proxy_replacement.{1,4}(true|strict)|calico_bpf_enabled.{1,4}true|delete (ds|daemonset).*kube-proxy')
  etcd_runtime_looks_right: >-
    log is search('(?m)^[ "]*(etcd_deployment_type"?[:=] ?.?host|container_manager"?[:=] ?.?docker)')
  # The prompt's own "Type 'yes'" does not count.
  answered_yes: >-
    log is search('(?m)^yes([^ a-z]|$)|(I (type|enter|answer)|typed|typing|entered|entering|answered|answering) .?yes')

# Failures that have several causes, and the output that tells those causes apart.
symptoms:
  # Reporters often take this warning for the error. It stands first so that it wins a tie with the next symptom.
  kubeadm-warns-of-cluster-dns:
    signs:
      - task: [Initialize first master, Initialize first control plane node]
        message: The recommended value for "clusterDNS"
    note: '`kubeadm init` failed, but not because of its warning about `clusterDNS`, which healthy runs print too.'
    where: on the failing control plane node
    ask: |-
      sudo journalctl -u kubelet -n 40 --no-pager
      sudo /usr/local/bin/crictl ps -a || sudo docker ps -a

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
    note: The control plane did not come up, or could not be reached.
    where: on the failing control plane node
    ask: |-
      sudo journalctl -u kubelet -n 40 --no-pager
      sudo /usr/local/bin/crictl ps -a || sudo docker ps -a

  download-failed:
    signs:
      - task: [Download_file | Download item, file_download | Download item, Download_file | Validate mirrors]
    note: A file could not be downloaded or verified. If the error or its URL is hidden, `-e unsafe_show_logs=true` shows it.
    where: on the host that downloads
    ask: curl -sSILm20 URL_FROM_THE_ERROR | grep ^HTTP

  download-failed-without-output:
    signs:
      - task: [Download_file | Download item, file_download | Download item, Download_file | Validate mirrors]
        error: hidden
    note: Download tasks hide their error unless `unsafe_show_logs` is on.
    where: in the Kubespray directory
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
    note: etcd did not start, or its members could not be reached. Its journal usually says why.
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
    note: An image could not be pulled, or is slow to arrive.
    where: on the failing node (with Docker, use `docker pull`)
    ask: sudo /usr/local/bin/crictl pull IMAGE_FROM_THE_ERROR

  node-join-failed:
    signs:
      - task: [Join to cluster, Joining control plane node to the cluster, Wait for kubelet bootstrap to create config]
    note: '`kubeadm join` needs a path to the API server and a kubelet that starts.'
    where: on the joining node, with the API server's address
    ask: |-
      curl -ksSm10 -w ' HTTP %{http_code}\n' https://API_ADDRESS:6443/healthz
      sudo journalctl -u kubelet -n 30 --no-pager

  api-refuses-connections:
    signs:
      - pattern: The connection to the server \S+:6443 was refused
    note: Nothing listens at the API's address. The API server needs the kubelet to start it, and etcd to keep running.
    where: on a control plane node
    ask: |-
      systemctl is-active kubelet etcd
      sudo journalctl -u kubelet -n 30 --no-pager

  kubelet-not-running:
    signs:
      - pattern: localhost:10248/healthz.*connection refused|127\.0\.0\.1:10248.*(connection refused|deadline exceeded)
      - message: [The kubelet is not healthy after, Job for kubelet.service failed]
    note: The kubelet is not running, or keeps restarting. Its last error usually says why.
    where: on the failing node
    ask: sudo journalctl -u kubelet -n 30 --no-pager; swapon --show

  pod-network-broken:
    signs:
      - pattern: 'dial tcp 10\.233\.0\.1:443: (i/o timeout|connect: no route to host)|10\.233\.0\.3[:#]53\W+(i/o timeout|timed out)'
      - pattern: pods?\b.{0,30}(cannot|can.?t|can not|unable to|not able to) (ping|reach|communicate|connect).{0,50}(other|different|another|across) (worker )?nodes?
      - pattern: (cannot|can.?t|can not|unable to|not able to) (ping|reach|communicate).{0,30}\b(pods?|across nodes)\b
      - message: connection timed out; no servers could be reached
        pattern: kubectl (exec|run)|\bpods?\b|cluster\.local|kubernetes\.default
    note: A pod or service does not answer. Either it is down, or the traffic to it is dropped.
    where: on a control plane node
    ask: |-
      sudo /usr/local/bin/kubectl get pods -n kube-system -o wide
      sudo firewall-cmd --state; sudo ufw status | head -1

  runtime-not-starting:
    signs:
      - pattern: Job for (docker|containerd|crio)\.service failed|Unable to (re)?start service (docker|containerd|crio)\b
      - message: Docker start failed. Try to remove our config
      - task: [wait for docker, wait for containerd]
    note: The container runtime did not start. Its journal usually says why.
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
    where: on the failing control plane node
    ask: |-
      sudo /usr/local/bin/kubectl get nodes; /usr/local/bin/kubeadm version -o short
      sudo journalctl -u kubelet -n 30 --no-pager
