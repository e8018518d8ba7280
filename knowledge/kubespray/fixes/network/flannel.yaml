# Flannel.
- id: flannel-pod-not-started
  title: The Flannel pod has not started on that node
  symptoms:
    - task: Wait for flannel subnet.env file presence
    - pattern: '/run/flannel/subnet\.env: no such file|waiting for file /run/flannel/subnet\.env'
  cause: >-
    The pod writes `/run/flannel/subnet.env`. The node has not registered, has no pod range, is still pulling the image,
    or cannot reach the API server (etcd before Kubespray 2.2).
  check: sudo /usr/local/bin/kubectl -n kube-system get pods -o wide | grep flannel
  where: on the first control plane node
  expect: The node has no pod or it is not running, unless it was only slow to start.
  output_confirms: [{pattern: 'kube-flannel\S*\s+\d/\d\s+(Init:|Pending|CrashLoopBackOff|Error|ImagePullBackOff)'}]
  fix: >-
    Read that pod's events and log, or the node's kubelet journal if there is no pod, and repair what they show. With
    several interfaces, set `ip` and `flannel_interface`.
  fix_for:
    - when: installer is before('2.2') or 'Create flannel pod manifest' in log
      fix: >-
        Check that etcd is healthy and that the node reaches it on port 2379, as Flannel reads its settings from there
        before Kubespray 2.2. Then read the Flannel container's log, or the kubelet's journal if there is no container.
  evidence: unconfirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/1436
    - https://github.com/kubernetes-sigs/kubespray/issues/1833
    - https://github.com/kubernetes-sigs/kubespray/issues/2651
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/flannel/tasks/main.yml
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.1.0/roles/network_plugin/flannel/templates/flannel-pod.yml
  examples:
    match:
      - |-
        TASK [Flannel | Wait for flannel subnet.env file presence] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Timeout when waiting for file /run/flannel/subnet.env"}
    reject:
      - |-
        TASK [Wait for calico kubeconfig to be created] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Timeout when waiting for file /etc/cni/net.d/calico-kubeconfig"}
    output_confirms: ['kube-flannel-7xk2p   0/1   CrashLoopBackOff   6   9m   192.0.2.5   w1']
    output_neither: ['kube-flannel-7xk2p   1/1   Running   0   9m   192.0.2.5   w1']
    possible:
      - |-
        Kubespray version: v2.1.2
        TASK [Flannel | Wait for flannel subnet.env file presence] ***
        fatal: [n1]: FAILED! => {"msg": "Timeout when waiting for file /run/flannel/subnet.env"}
