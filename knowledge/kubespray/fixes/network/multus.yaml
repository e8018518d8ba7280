# Multus.
- id: multus-label-fails-under-limit
  title: The Multus task fails on a run with `--limit`, even where Multus is off
  symptoms:
    - task: Multus | Start resources
      message: Failed to template loop_control.label
      decisive: true
  applies: (installer is before('2.22.2')) | unless_false
  cause: The task names each item of its loop, and the hosts that were left out give an empty item.
  fix: Use Kubespray v2.22.2 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/10347
  examples:
    likely:
      - |-
        TASK [Multus | Start resources] ***
        fatal: [n1]: FAILED! => {"msg": "Failed to template loop_control.label: 'None' has no attribute 'item'"}
    reject:
      - |-
        TASK [Multus | Start resources] ***
        fatal: [n1]: FAILED! => {"msg": "error running kubectl"}

- id: multus-manifests-not-registered
  title: The Multus task reads results that some hosts do not have
  symptoms:
    - message: has no attribute 'multus_manifest_2'
      decisive: true
  applies: (installer is before('2.27')) | unless_false
  cause: >-
    The task collects them from every cluster host, even where Multus was skipped. The first correction, in 2.26,
    looks them up under a name that no host has.
  fix: Use Kubespray v2.27.0 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/11434
    - https://github.com/kubernetes-sigs/kubespray/pull/10934
  examples:
    reject:
      - |-
        TASK [Multus | Start resources] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error running kubectl"}
    likely:
      - |-
        Kubespray version: v2.26.0
        TASK [Multus | Start resources] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'multus_manifest_2.results'"}
      - |-
        TASK [Multus | Start resources] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'multus_manifest_2'"}
