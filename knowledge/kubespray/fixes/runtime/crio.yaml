# CRI-O.
- id: crio-default-runtime-changed
  title: CRI-O's default runtime changed from `runc` to `crun`
  symptoms:
    - pattern: Job for crio\.service failed|Unable to (re)?start service crio\b
  applies: >-
    log is search('upgrade.cluster|upgrad(e|ed|ing) (from|to|the|my|our)') and (installer is since('2.27')) |
    unless_false
  cause: CRI-O cannot restart over containers that the previous runtime created.
  disruption: The switch stops and removes every pod on the node.
  fix: "With Kubespray 2.29 or later, upgrade with `crio_runtime_switch: true`, which stops the node's pods first."
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11907
    - https://github.com/kubernetes-sigs/kubespray/pull/12008
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.29.0/roles/container-engine/cri-o/tasks/main.yaml
  examples:
    match:
      - |-
        ansible-playbook -b upgrade-cluster.yml
        TASK [Cri-o | trigger service restart] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Job for crio.service failed"}
    reject:
      - |-
        ansible-playbook -b cluster.yml
        TASK [Install cri-o service] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Job for crio.service failed"}

- id: crio-runroot-not-set
  title: CRI-O 1.27 finds no `runroot` in the storage settings
  symptoms:
    - message: runroot must be set
      decisive: true
  applies: (installer is before('2.23')) | unless_false
  cause: >-
    CRI-O reads that from `/etc/containers/storage.conf`, and Kubespray writes it there only from 2.23.
  fix: Use Kubespray 2.23 or later, or add `runroot = "/var/run/containers/storage"` under `[storage]` in that file.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/10372
    - https://github.com/kubernetes-sigs/kubespray/issues/10367
  examples:
    likely:
      - |-
        crio[18306]: level=error msg="runroot must be set"
    reject:
      - |-
        runroot = "/var/run/containers/storage"
