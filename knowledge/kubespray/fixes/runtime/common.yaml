# Faults that any container runtime can have.
- id: libseccomp-too-old
  title: The node's `libseccomp` is too old for the runtime
  symptoms:
    - pattern: 'undefined symbol: seccomp_'
      decisive: true
    - runtime-not-starting
  hinted_by: os is search('(centos|rhel|oracle|ol) 8')
  frequency: rare
  cause: containerd and `runc` need version 2.4 or later, and early CentOS 8 images have 2.3.
  check: rpm -q libseccomp
  where: on the failing node
  expect: It is older than 2.4.
  fix: Run `sudo yum update libseccomp` on the nodes and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/6922
    - https://github.com/haxorof/ansible-role-docker-ce/issues/130
    - https://github.com/containerd/containerd/issues/4619
  examples:
    likely:
      - 'containerd: symbol lookup error: /usr/bin/containerd: undefined symbol: seccomp_api_set'
    reject:
      - |-
        Ubuntu 22.04.3 LTS
        TASK [Containerd | restart containerd] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Job for containerd.service failed"}

- id: runtime-changed-under-cluster
  title: Kubespray is replacing the Docker that is already on the node
  symptoms:
    - message: 'docker-ce : Depends: containerd.io'
    - task: [remove-node | List nodes, List nodes]
      message: 'admin.conf: no such file or directory'
  cause: >-
    containerd is the default from Kubespray 2.18, and any other runtime that is found gets drained and uninstalled. On
    a node that is not in a cluster, that step fails.
  check: systemctl is-active docker containerd crio
  where: on the failing node
  expect: A runtime other than your `container_manager` is active.
  fix: >-
    To keep Docker, set `container_manager: docker`. For a new cluster on containerd, uninstall Docker first; for a
    running one, follow `docs/upgrades/migrate_docker2containerd.md`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/8431
    - https://github.com/kubernetes-sigs/kubespray/issues/10147
    - https://github.com/kubernetes-sigs/kubespray/issues/8693
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/container-engine/validate-container-engine/tasks/main.yml
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/upgrades/migrate_docker2containerd.md
  examples:
    match:
      - |-
        TASK [remove-node | List nodes] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error: stat /etc/kubernetes/admin.conf: no such file or directory"}
    reject:
      - |-
        TASK [remove-node | List nodes] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Unable to connect to the server"}

- id: cgroup-driver-mismatch
  title: The kubelet and the runtime use different cgroup drivers
  symptoms:
    - pattern: cgroup driver\W+\w+\W+is different from docker cgroup driver
      decisive: true
  cause: The kubelet refuses to start unless both use `systemd` or both use `cgroupfs`.
  check: sudo docker info | grep -i 'cgroup driver'; sudo grep cgroupDriver /etc/kubernetes/kubelet-config.yaml
  where: on the failing node
  expect: The two differ.
  fix: Set `kubelet_cgroup_driver` to the driver that Docker reports, and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5141
    - https://github.com/kubernetes-sigs/kubespray/issues/5262
    - https://github.com/kubernetes-sigs/kubespray/pull/1677
  examples:
    likely:
      - 'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"'
    reject:
      - '[WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver. The recommended driver is "systemd".'
