# Draining the nodes during an upgrade.
- id: upgrade-drain-never-ends
  title: A pod disruption budget keeps the node from draining
  symptoms:
    - task: Drain Node for Kubelet upgrade
    - task: Drain Node for Kubelet upgrade
      message: would violate the pod's disruption budget
      decisive: true
  # A short-lived job that vanishes during the drain fails it at once, which no budget does.
  applies: >-
    (failure.message is not search('was refused|NotFound|Unable to connect to the server|unknown
    (command|flag)|DaemonSet-managed pods \(use|must be logged in|cannot (get|list)|jobs\.batch \S+ not
    found')) | unless_false
  cause: By default the upgrade waits without limit for every pod to be evicted.
  check: oc get pdb --all-namespaces
  where: on a master
  expect: A budget allows 0 disruptions.
  output_confirms:
    - pattern: '(?s)ALLOWED.DISRUPTIONS.* 0 +\d+[smhd]'
  output_rules_out:
    - message: No resources found
  disruption: With a relaxed budget or a timeout, the upgrade stops pods that the budget was protecting.
  fix: >-
    Scale that application up or relax its budget. Or set `openshift_upgrade_nodes_drain_timeout=600`, after which the
    upgrade goes on and stops the remaining pods.
  fix_for:
    - when: installer is before('3.6.173.0.120', '3.7.49')
      fix: Scale that application up or relax its budget. This installer has no setting for a drain timeout.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11503
    - https://github.com/openshift/origin/issues/22583
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml
    - https://github.com/openshift/openshift-ansible/commit/7f442c958
    - https://github.com/openshift/openshift-ansible/commit/5a94fe5b0
    - https://github.com/openshift/openshift-ansible/commit/1be2f79b6
  examples:
    match:
      - |-
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "timed out"}
    reject:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [n1.example.test]: FAILED! => {"rc": 1, "stderr": "error: jobs.batch \"pi-1493\" not found"}
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error: unknown command \"drain\" for \"oc\""}
      - |-
        TASK [Wait for node to be ready] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "timed out"}
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error from server (NotFound): nodes \"n1\" not found"}
    output_confirms:
      - |
        NAMESPACE  NAME  MIN AVAILABLE  MAX UNAVAILABLE  ALLOWED DISRUPTIONS  AGE
        shop  db  1  N/A  0  9d
    output_rules_out:
      - No resources found.

- id: upgrade-drain-command-unknown
  title: The upgrade calls `drain` in a way that the master's client does not know
  symptoms:
    - pattern: unknown command \W+(drain\W+for \W+oc|adm\W+for \W+oadm)\b
      decisive: true
  applies: (line is before('3.8')) | unless_false
  cause: >-
    On containerized hosts, early 3.6 installers overwrote the `openshift` binary with `oc`. Some later ones called
    `oadm adm drain`.
  fix: Update to the head of `release-3.6`, or of your later release's branch, and rerun the upgrade.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/4965
    - https://github.com/openshift/openshift-ansible/pull/5099
    - https://github.com/openshift/openshift-ansible/commit/959f16c06
  examples:
    likely:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error: unknown command \"drain\" for \"oc\""}
    reject:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "timed out"}

- id: upgrade-drain-stops-at-daemonsets
  title: This installer cannot drain a node that runs a DaemonSet's pod
  symptoms:
    - task: Drain Node for Kubelet upgrade
      message: use --ignore-daemonsets to ignore
      decisive: true
  cause: Early 3.5 playbooks leave out `--ignore-daemonsets`, and logging runs such a pod on every node.
  fix: Update to the head of your release branch and rerun the upgrade.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/b38a5540b
  examples:
    likely:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error: DaemonSet-managed pods (use --ignore-daemonsets to ignore): logging-fluentd-x1"}
    reject:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "WARNING: Ignoring DaemonSet-managed pods: logging-fluentd-x1"}

- id: upgrade-uses-roots-own-login
  title: The upgrade ran `oc` as whichever user last logged in on the first master
  symptoms:
    - task: [Drain Node for Kubelet upgrade, Confirm OpenShift authorization objects are in sync]
      pattern: must be logged in|provide credentials|User \S+ cannot (get|list)
  applies: (line is before('3.9')) | unless_false
  instead_of:
    - master-kubeconfig-not-admin
  cause: Older playbooks leave out `--config` on these tasks, so `oc` reads root's `~/.kube/config`.
  where: on the first master
  check: sudo oc whoami
  expect: The user is not `system:admin`.
  output_rules_out:
    - pattern: '(?m)^system:admin\r?$'
  fix: Run `sudo oc login -u system:admin` on the first master, or update to the head of your release branch. Then rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/pull/4750
    - https://github.com/openshift/openshift-ansible/commit/5f499790a
  examples:
    match:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "error: You must be logged in to the server (Unauthorized)"}
    possible:
      - |
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error: You must be logged in to the server"}
    reject:
      - |
        openshift-ansible-3.11.43-1
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error: You must be logged in to the server"}
    output_rules_out:
      - system:admin

- id: upgrade-node-has-another-name
  title: The upgrade looks for the node under a name that the cluster does not know
  symptoms:
    - task: [Mark node unschedulable, Drain Node for Kubelet upgrade]
      pattern: 'nodes \S+ not found|\(NotFound\): nodes'
      decisive: true
  cause: >-
    The installer works the name out afresh from the inventory and the host. Usually the node was registered under
    another name, or is no longer in the cluster.
  where: on a master
  check: oc get nodes
  fix: >-
    On that host's line, set `openshift_hostname` (from 3.10.54 and 3.11.23, `openshift_kubelet_name_override`) to its
    name in `oc get nodes`, and rerun. If it is not listed at all, take it out of the inventory.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/origin/issues/18018
    - https://github.com/openshift/openshift-ansible/blob/release-3.6/playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml
    - https://github.com/openshift/openshift-ansible/commit/71151acce
  examples:
    explains:
      - |
        TASK [Mark node unschedulable] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error from server (NotFound): nodes n1.example.test not found"}
    reject:
      - |
        TASK [Mark node unschedulable] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The connection to the server m1:8443 was refused"}
