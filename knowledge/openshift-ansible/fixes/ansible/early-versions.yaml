
- id: ansible-2-2-1-cannot-write-yaml
  title: Ansible 2.2.1.0 breaks the task that writes the identity providers
  symptoms:
    - message: 'RepresenterError: cannot represent an object'
      decisive: true
  applies:
    # This is the version to which the fix goes back.
    - (ansible is not series('2.2.0')) | unless_false
    - (ansible is before('2.4') and line is before('3.7')) | unless_false
    - log is not search('deploy_cluster|openshift_control_plane')
  cause: Ansible 2.2.1.0 marks inventory text as unsafe, and the installer's filter cannot write such text as YAML.
  fix: >-
    Update to the head of your release branch and use Ansible 2.2.2.0. To stay on your checkout, go back with
    `pip install 'ansible==2.2.0.0'`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/3111
    - https://github.com/openshift/openshift-ansible/pull/3156
    - https://github.com/openshift/openshift-ansible/issues/3952
    - https://github.com/openshift/openshift-ansible/commit/89568da2b
  examples:
    likely:
      - |
        ansible 2.2.1.0
        TASK [openshift_master : set_fact] ***
        An exception occurred during task execution. To see the full traceback, use -vvv. The error was: RepresenterError: cannot represent an object: local_auth
        fatal: [m1.example.test]: FAILED! => {"failed": true, "msg": "Unexpected failure during module execution."}
    reject:
      - |
        ansible 2.2.0.0
        TASK [openshift_master : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "RepresenterError: cannot represent an object: local_auth"}
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "RepresenterError: cannot represent an object: local_auth"}
      - |
        ansible 2.9.2
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "RepresenterError: cannot represent an object: local_auth"}

- id: ansible-1-too-old
  title: Ansible is too old for this checkout
  symptoms:
    - pattern: No module named (ansible\.)?parsing\.yaml\.dumper
      decisive: true
    - message: is not a legal parameter
    - pattern: 'Unsupported ansible version: [ -~]{0,40}\b1\.[5-9]\.'
      decisive: true
  applies:
    - (ansible is before('2.1')) | unless_false
    # Ansible 1 says this of any module that it cannot find, and no later version is needed for these.
    - log is not search('\b(fail|debug|command|shell|copy) is not a legal')
  confirmed_by: ansible is before('1.9')
  cause: The playbooks for Origin 1.1 need Ansible 1.9.4, and since mid-2016 the later ones need Ansible 2.
  where: in your clone
  check: ansible --version; grep -i 'ansible.*[12]\.' README.md
  expect: Ansible is older than the README asks for.
  fix: >-
    Install the version that your checkout's README names: 2.2.2.0 for the heads of `release-1.2` to `release-1.5`.
    Then rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/623
    - https://github.com/openshift/openshift-ansible/issues/2585
    - https://github.com/openshift/openshift-ansible/pull/1992
    - https://github.com/openshift/openshift-ansible/commit/1c796356d
    - https://github.com/ansible/ansible/blob/v1.9.4-1/lib/ansible/playbook/task.py
  examples:
    likely:
      - 'ImportError: No module named parsing.yaml.dumper'
      - |
        ansible 1.7.2
        ERROR: openshift_facts is not a legal parameter in an Ansible task or handler
    possible:
      - 'ERROR: systemd is not a legal parameter in an Ansible task or handler'
    reject:
      - |
        ERROR: command is not a legal parameter in an Ansible task or handler
      - |
        ansible 2.4.3.0
        ImportError: No module named parsing.yaml.dumper

- id: ansible-2-too-new-for-early-playbooks
  title: This checkout predates the support for Ansible 2
  symptoms:
    - message: "'vars_files' is not a valid attribute for a PlaybookInclude"
      decisive: true
    - pattern: 'Unsupported ansible version: [ -~]{0,40}\b2\.0\.'
  applies:
    - (installer is before('3.2.20')) | unless_false
    - (line is before('3.3')) | unless_false
    - "'aws/openshift-cluster/scaleup.yml' not in log"
  instead_of: [playbook-needs-other-ansible]
  cause: Until May 2016 the playbooks ran only on Ansible 1.9, and no checkout supports 2.0.
  fix: >-
    Use Ansible 1.9.4 with this checkout (`pip install 'ansible==1.9.4'`). Or update to the head of `release-1.2` or a
    later branch, with the Ansible that its README names.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/1454
    - https://github.com/openshift/openshift-ansible/issues/1339
    - https://github.com/openshift/openshift-ansible/commit/2eef772ed
    - https://github.com/openshift/openshift-ansible/pull/1992
  examples:
    likely:
      - ERROR! 'vars_files' is not a valid attribute for a PlaybookInclude
    reject:
      - |
        I am on the branch release-1.4.
        ERROR! 'vars_files' is not a valid attribute for a PlaybookInclude
      - ERROR! 'vars_files' is not a valid attribute for a Task

- id: aws-add-nodes-needs-ansible-1
  title: The AWS playbook that adds nodes does not load on Ansible 2
  symptoms:
    - message: "'vars_files' is not a valid attribute for a PlaybookInclude"
      decisive: true
  applies: "'aws/openshift-cluster/scaleup.yml' in log"
  instead_of: [playbook-needs-other-ansible]
  cause: The playbook kept `vars_files` on an include, which Ansible 2 refuses, until it was removed in 3.7.
  fix: >-
    Create the instance yourself, list it under `[new_nodes]` in an inventory of the cluster, add that group to
    `[OSEv3:children]`, and run `playbooks/byo/openshift-node/scaleup.yml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.4.74-1/playbooks/aws/openshift-cluster/scaleup.yml
    - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.4.74-1/playbooks/byo/openshift-node/scaleup.yml
    - https://github.com/openshift/openshift-ansible/commit/7da3f730a
  examples:
    likely:
      - |
        ERROR! 'vars_files' is not a valid attribute for a PlaybookInclude
        The error appears to have been in '/srv/openshift-ansible/playbooks/aws/openshift-cluster/scaleup.yml': line 20
    reject:
      - ERROR! 'vars_files' is not a valid attribute for a PlaybookInclude

- id: ansible-2-1-unarchive-skips-examples
  title: Ansible 2.1's `unarchive` may have left the examples unpacked
  symptoms:
    - pattern: path /(usr/share/openshift|etc/origin)/examples/\./\S+ does not exist
  applies: (ansible is before('2.2')) | unless_false
  cause: Ansible 2.1 reads tar's messages to decide whether to unpack, and misreads them in other languages.
  where: on the Ansible host
  check: ansible --version; echo $LANG
  expect: Ansible is 2.1, and the language is not English.
  fix: Rerun with `LANG=C` in the environment, or with Ansible 2.2. `openshift_install_examples=false` skips the step.
  evidence: unconfirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/2246
    - https://github.com/ansible/ansible-modules-core/pull/3761
    - https://github.com/openshift/origin/issues/10256
  examples:
    match:
      - |
        ansible 2.1.0.0
        TASK [openshift_examples : Unarchive the OpenShift examples on the remote] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "path /usr/share/openshift/examples/./db-templates does not exist"}
    possible:
      - |
        TASK [openshift_examples : Unarchive the OpenShift examples on the remote] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "path /usr/share/openshift/examples/./db-templates does not exist"}
    reject:
      - |
        ansible 2.4.3.0
        TASK [openshift_examples : Unarchive the OpenShift examples on the remote] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "path /usr/share/openshift/examples/./db-templates does not exist"}

- id: ansible-2-2-splits-role-condition
  title: Ansible 2.2 reads the condition of an included role letter by letter
  symptoms:
    - pattern: conditional check \W+[a-z]\W+ failed
      compatible_with: [undefined-variable]
      decisive: true
  applies: (ansible is before('2.3.1')) | unless_false
  cause: >-
    In Ansible 2.2, `include_role` takes a `when` for a list of conditions, so the first letter becomes an undefined
    variable. Your inventory is not at fault.
  where: on the Ansible host
  check: ansible --version
  expect: Ansible is 2.2.
  fix: >-
    Use the Ansible version in your checkout's `requirements.txt`: 2.3 for 3.6 and 3.7. On an older release, update to
    the head of its branch, which avoids the bug.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/issues/18124
    - https://github.com/openshift/openshift-ansible/pull/3248
    - https://github.com/openshift/openshift-ansible/issues/4121
    - https://github.com/openshift/openshift-ansible/issues/5097
    - https://github.com/openshift/openshift-ansible/blob/release-3.6/requirements.txt
  examples:
    likely:
      - |
        ansible 2.2.0.0
        TASK [etcd : Install etcd] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check 'o' failed. The error was: error while evaluating conditional (o): 'o' is undefined"}
    reject:
      - |
        TASK [set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check 'ok' failed. The error was: 'ok' is undefined"}

- id: service-account-condition-not-parsed
  title: This installer has a condition that Ansible 2.3 cannot parse
  symptoms:
    - task: Grant the user access to the appropriate scc
      message: Invalid conditional detected
      decisive: true
  cause: The task joins three tests in one templated string, which Ansible 2.3 refuses.
  fix: Update to the head of your release branch, or use Ansible 2.2, and rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/pull/4975
    - https://github.com/openshift/openshift-ansible/commit/26c831f8a
  examples:
    likely:
      - |
        TASK [openshift_serviceaccounts : Grant the user access to the appropriate scc] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check failed. The error was: Invalid conditional detected: invalid syntax"}
    reject:
      - |
        TASK [openshift_serviceaccounts : Grant the user access to the appropriate scc] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "connection refused"}

- id: ansible-2-4-1-does-not-load-role-modules
  title: From 2.4.1, Ansible does not find this installer's own modules
  symptoms:
    - message: no action detected in task
      pattern: playbooks/common/openshift-
  applies:
    - (ansible is since('2.4.1')) | unless_false
    - (installer is before('3.5.146', '3.6.173.0.83', '3.7.12')) | unless_false
  confirmed_by: ansible is since('2.4.1') and line is before('3.8')
  instead_of: [playbook-needs-other-ansible]
  cause: >-
    The playbooks load their modules with `include_role`, which Ansible 2.4.1 no longer reads before it parses the
    tasks.
  where: on the Ansible host
  check: ansible --version
  expect: Ansible is 2.4.1 or later.
  fix: Update to the head of your release branch, or use Ansible 2.3. The fix is in 3.5.146, 3.6.173.0.83 and 3.7.12.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/pull/6279
    - https://github.com/openshift/openshift-ansible/commit/446aae231
    - https://github.com/openshift/openshift-ansible/pull/5823
    - https://github.com/kubevirt/kubevirt-ansible/issues/39
  examples:
    likely:
      - |
        ansible 2.4.2.0
        openshift-ansible-3.6.173.0.60-1
        ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.
        The error appears to have been in '/usr/share/ansible/openshift-ansible/playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml': line 17
    reject:
      - |
        ansible 2.1.1.0
        ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.
        The error appears to have been in '/usr/share/ansible/openshift-ansible/playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml': line 17
