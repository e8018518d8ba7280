# Failures while an upgrade is under way.
- id: upgrade-scc-changes
  title: The default security context constraints have been edited
  symptoms:
    - message: Changes to bootstrapped SCCs have been detected
      decisive: true
  cause: >-
    The upgrade would reset them, which could stop your workloads, so it asks you to review the changes first.
  check: oc adm policy reconcile-sccs --additive-only=true
  where: on a master
  fix: >-
    Copy your changes into SCCs of your own, run the same command with `--confirm`, and rerun the upgrade.
    `openshift_reconcile_sccs_reject_change=false` skips the check and lets the upgrade reset them.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/common/openshift-cluster/upgrades/v3_11/upgrade_control_plane_part2.yml
  examples:
    likely:
      - |-
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Changes to bootstrapped SCCs have been detected. Please review the changes"}
    reject:
      - |-
        TASK [Check for SCC changes] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "connection refused"}

- id: upgrade-storage-migration-fails
  title: Some stored objects or APIs cannot be migrated
  symptoms:
    - task:
        - Upgrade all storage
        - Migrate storage post policy reconciliation
    - message:
        - exited without processing all resources
        - resources failed to migrate
  cause: >-
    The upgrade rewrites every object with `oc adm migrate storage`. It stops on an invalid object, or on an add-on
    API such as the service catalog that does not answer.
  check: oc get apiservices -o custom-columns=NAME:.metadata.name,AVAILABLE:.status.conditions[0].status
  where: on a master
  expect: An API is not available.
  fix: >-
    Repair the objects or the API that the task's `error:` lines name, and rerun. If you are sure that they do not
    matter, set `openshift_upgrade_pre_storage_migration_fatal=false`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/6678
    - https://github.com/openshift/openshift-ansible/pull/4704
    - https://github.com/openshift/origin/issues/17460
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/openshift-master/private/upgrade.yml
  examples:
    match:
      - |-
        TASK [Upgrade all storage] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "error: exited without processing all resources: no kind ClusterServiceBrokerList is registered"}
    reject:
      - |-
        TASK [Reconcile Cluster Roles] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "non-zero return code"}

- id: upgrade-drain-never-ends
  title: A pod disruption budget keeps the node from draining
  symptoms:
    - task: Drain Node for Kubelet upgrade
    - task: Drain Node for Kubelet upgrade
      message: would violate the pod's disruption budget
      decisive: true
  cause: By default the upgrade waits without limit for every pod to be evicted.
  check: oc get pdb --all-namespaces
  where: on a master
  expect: A budget allows 0 disruptions.
  fix: >-
    Scale that application up or relax its budget. Or set `openshift_upgrade_nodes_drain_timeout=600`, after which the
    upgrade goes on and stops the remaining pods.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11503
    - https://github.com/openshift/origin/issues/22583
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml
  examples:
    match:
      - |-
        TASK [Drain Node for Kubelet upgrade] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "timed out"}
    reject:
      - |-
        TASK [Wait for node to be ready] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "timed out"}

- id: upgrade-label-matches-no-node
  title: '`openshift_upgrade_nodes_label` selects no node of the inventory'
  symptoms:
    - message: openshift_upgrade_nodes_label was specified but no nodes matched
      decisive: true
  cause: >-
    Either no node has the label, or the labelled nodes' names differ from the host names that the installer found.
  check: oc get nodes -l <your label>
  where: on a master
  fix: >-
    Label the nodes or correct the variable. If the message says "after filtering", make each node's name match its
    host, with `openshift_kubelet_name_override` where it was installed under another name.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/common/openshift-cluster/upgrades/initialize_nodes_to_upgrade.yml
  examples:
    likely:
      - |-
        TASK [Fail if no nodes match openshift_upgrade_nodes_label] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "openshift_upgrade_nodes_label was specified but no nodes matched"}
    reject:
      - |-
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "No schedulable nodes found matching node selector for Elasticsearch"}

- id: upgrade-masters-did-not-finish
  title: An earlier task failed on the masters named
  symptoms:
    - message: Upgrade cannot continue. The following masters did not finish
    - pattern: (Upgrade|Migration) cannot continue\. The following hosts did not complete etcd backup
  cause: 'This message only sums up: the upgrade stops if any master dropped out before it.'
  fix: >-
    Find the first `fatal:` line for that master further up the log and fix that, then rerun the same upgrade
    playbook.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/openshift-master/private/upgrade.yml
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/openshift-etcd/private/upgrade_backup.yml
  examples:
    match:
      - |
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Upgrade cannot continue. The following masters did not finish updating: m2.example.test"}
    reject:
      - |
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "This upgrade playbook must be run against OpenShift 3.10 or later"}

- id: upgrade-node-status-not-yet-set
  title: The wait for the node trips over a status that is not there yet
  symptoms:
    - task: Wait for node to be ready
      pattern: conditional check \W{0,2}node_output\.results\.returncode == 0 and node_output\.results\.results
      decisive: true
  applies: (installer is not since('3.7.72', '3.9.51', '3.10.28')) | unless_false
  cause: >-
    Just after a restart the node's object may have no conditions, and older installers fail instead of retrying.
  fix: Update the installer to at least 3.7.72, 3.9.51 or 3.10.28 and rerun the upgrade.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/a0f8f02fc
    - https://github.com/openshift/openshift-ansible/commit/837b9af0c
    - https://github.com/openshift/openshift-ansible/issues/9508
    - https://github.com/openshift/openshift-ansible/commit/cbaecc52a
  examples:
    likely:
      - |
        TASK [Wait for node to be ready] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check 'node_output.results.returncode == 0 and node_output.results.results[0].status.conditions' failed."}
    reject:
      - |
        TASK [Wait for node to be ready] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Failed without returning a message."}

- id: upgrade-node-groups-wrong
  title: The node's group in `openshift_node_groups` is wrong
  symptoms:
    - node-not-ready
    - sync-pods-wait
  applies: (release is since('3.10')) | unless_false
  hinted_by: vars.openshift_node_groups is defined
  cause: >-
    From 3.10 a node's whole configuration comes from its group's ConfigMap, so one wrong entry in
    `openshift_node_groups` can keep it from starting.
  where: on a master
  check: oc get configmap -n openshift-node <node group> -o yaml
  expect: The ConfigMap is missing, or its labels and `kubeletArguments` are not what you meant.
  fix: >-
    Correct `openshift_node_groups` and the node's `openshift_node_group_name` against the README, run
    `playbooks/openshift-master/openshift_node_group.yml`, and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10690
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/README.md
  examples:
    match:
      - |
        upgrade to openshift 3.10
        TASK [openshift_node : Wait for node to be ready] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "x"}
    reject:
      - |
        openshift-ansible-3.7.42-1
        TASK [openshift_node : Wait for node to be ready] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "x"}

- id: upgrade-installs-later-release-package
  title: The upgrade to 3.9 installed 3.10 packages
  symptoms:
    - master-service-fails
    - node-service-fails
    - pattern: origin-master[- ]3\.10
  applies: log is search('v3_9|to 3\.9')
  hinted_by: log is search('origin(-master|-node)?[- ]3\.10')
  frequency: rare
  cause: CentOS's unversioned Origin repository also carries 3.10, and yum takes the newest.
  where: on that host
  check: rpm -qa 'origin*'
  expect: It lists 3.10 packages.
  fix: >-
    Add `exclude=origin-*3.10*` to `/etc/yum.conf` on every host, downgrade any 3.10 package that got in, and rerun
    the upgrade.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10773
  examples:
    match:
      - |
        upgrades/v3_9/upgrade.yml installed origin-master-3.10
        TASK [openshift_master : restart master api] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Unable to restart service origin-master-api: Job for origin-master-api.service failed"}
    reject:
      - |
        TASK [openshift_master : restart master api] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Unable to restart service origin-master-api: Job for origin-master-api.service failed"}

- id: aggregated-api-wait-fails-in-upgrade
  title: A wait for add-on APIs that was added in 3.10.63 stops the upgrade
  symptoms:
    - task:
        - Check for apiservices/v1beta1.metrics.k8s.io registration
        - Wait for /apis/metrics.k8s.io/v1beta1 when registered
        - Wait for /apis/servicecatalog.k8s.io/v1beta1 when registered
    - message: apiservices/v1beta1.metrics.k8s.io missing
  applies:
    - (installer is series('3.10')) | unless_false
    - log is search('upgrad')
  cause: >-
    After restarting a master, the installer waits for the metrics and service catalog APIs, which can take longer
    to return than it allows.
  fix: >-
    Use the head of `release-3.10`, which waits longer. Reporters also completed the upgrade with 3.10.62, which
    does not wait.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10784
    - https://github.com/openshift/openshift-ansible/commit/c018682cc
    - https://github.com/openshift/openshift-ansible/commit/ca8c746bc
  examples:
    match:
      - |
        openshift-ansible-3.10.83-1 upgrade
        TASK [openshift_control_plane : Wait for /apis/metrics.k8s.io/v1beta1 when registered] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "x"}
    reject:
      - |
        openshift-ansible-3.11.83-1 upgrade
        TASK [openshift_control_plane : Wait for /apis/metrics.k8s.io/v1beta1 when registered] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "x"}
