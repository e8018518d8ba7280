# What the errors of variables and templates mean. Each entry must be true of every error that it fits.
- id: variable-undefined
  title: The task reads a variable that nothing has set for this host
  general: true
  symptoms:
    - error: undefined-variable
  cause: >-
    Often this is a bug in the playbooks. It can also be a required setting, or one that a skipped task would have set.
    `git grep -nw VARIABLE` in the playbooks (`grep -rnw` outside Git) shows what should set it.
  fix: >-
    If the documentation or sample inventory lists the variable, set it. Otherwise do not invent a value: run without
    `--tags` and `--limit`, and try the newest release of your line. If it still fails, it needs a maintainer.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_variables.rst
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/template/__init__.py
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'broker_port' is undefined"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'port'"}

- id: variable-lacks-key
  title: The task looks up a key that the value does not have
  general: true
  symptoms:
    - error: missing-attribute
  cause: >-
    Often this is a bug in the playbooks, or an Ansible release that they do not support. The key can also be a group, a
    version or another host's fact. The failing task shows which value it reads, and `git grep -nw KEY` (`grep -rnw`
    outside Git) finds the key's other uses.
  fix: >-
    If the key is a name or version that you chose, use one that this release knows. Otherwise run without `--tags`,
    `--limit` and `--check`, and try the newest release of your line. If it still fails, it needs a maintainer.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_conditionals.rst
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/template/__init__.py
    - https://github.com/kubernetes-sigs/kubespray/commit/8830e050d962441720732ba728fb1addeb47d820
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'port'"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'broker_port' is undefined"}

- id: value-is-text
  title: A value is plain text where the task expects a list or a mapping
  general: true
  symptoms:
    - error: missing-attribute
  applies: >-
    (failure.message is search('(unicode|str|UnsafeText) object. has no attribute')) | default(false, unknown=true)
  instead_of: [variable-lacks-key]
  cause: >-
    If it is one of your settings, Ansible could not read its brackets or quotes, or it was passed as `-e name=value`.
    Otherwise this is a bug in the playbooks.
  check: ansible -i INVENTORY HOST -m debug -a 'msg={{ VARIABLE | type_debug }}'
  where: on the control machine
  expect: For the variable that the task reads, it does not print `list` or `dict`.
  fix: >-
    Write the value as YAML in `group_vars`, in the shape that the sample inventory shows. In an INI inventory it must
    be a valid Python list or dictionary on one line.
  evidence: unconfirmed
  output_confirms:
    - pattern: '"msg": "(str|unicode|AnsibleUnicode|AnsibleUnsafeText)"'
  output_rules_out:
    - pattern: '"msg": "(list|dict|AnsibleSequence|AnsibleMapping)"'
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/plugins/inventory/ini.py
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The error was: 'unicode object' has no attribute 'port'"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The error was: 'dict object' has no attribute 'port'"}
    output_confirms:
      - |
        node1 | SUCCESS => {
            "msg": "AnsibleUnicode"
        }
    output_rules_out:
      - |
        node1 | SUCCESS => {
            "msg": "list"
        }

- id: group-not-in-inventory
  title: The task reads a group that the inventory lacks, or that is empty
  general: true
  symptoms:
    - error: missing-attribute
  applies: >-
    (failure.message is search('\{\{ ?groups(\.\w+|\[.[\w-]+.\])(\.0|\[0\]| ?\| ?first)? ?\}\}: [^{]*has no'))
    | default(false, unknown=true)
  instead_of: [variable-lacks-key, list-is-empty]
  cause: The error names the group after `groups`. Either a feature that you turned on needs it, or its name differs.
  check: ansible-inventory -i INVENTORY --graph
  where: on the control machine
  expect: That group is not listed, or has no hosts.
  fix: Add the group with its hosts as the sample inventory shows, or turn off the feature that needs it.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_variables.rst
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "{{ groups['brokers'][0] }}: 'dict object' has no attribute 'brokers'"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "{{ hostvars[groups['brokers'][0]].port }}: 'dict object' has no attribute 'port'"}

- id: template-not-evaluated
  title: Ansible could not evaluate a template or condition
  general: true
  symptoms:
    - error: template-error
  cause: >-
    The expression has a mistake, needs another version of Ansible or Jinja2, or was given a value of a type that it
    does not expect.
  # `ansible --version` names Jinja2 only from 2.11.
  check: >-
    grep -iE '^(ansible|jinja)' requirements.txt; ansible --version | head -1; pip freeze | grep -iE '^(ansible|jinja)'
  where: in your checkout of the playbooks
  expect: >-
    A version is not the one that this release asks for, or else the expression or a value in it is wrong.
  fix: >-
    Use the Ansible version that the playbooks ask for, and compare any of your own values in the expression with the
    sample inventory. If both are right, it is a bug in the playbooks.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/template/__init__.py
    - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_templating.rst
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "template error while templating string: unexpected '}'"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'broker_port' is undefined"}

- id: result-of-skipped-task
  title: The task reads the result of an earlier task, which has no such field
  general: true
  symptoms:
    - error: missing-attribute
  applies: >-
    (failure.message is search('dict object. has no attribute u?.(rc|stat|std(out|err)(_lines)?)\W')) | default(false, unknown=true)
  instead_of: [variable-lacks-key]
  cause: >-
    A task that was skipped, or that failed before it ran its command, leaves no output in its result. `--check`
    skips commands. Otherwise this is usually a bug in the playbooks.
  fix: >-
    Run without `--check`, `--tags` and `--limit`, and look further up in the log for an ignored failure. Then try
    the newest release of your line. If it still fails, it needs a maintainer.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_variables.rst
    - https://github.com/ceph/ceph-ansible/commit/76a77f1c924b60b70148dc85ffa815aec9459ac7
    - https://github.com/ceph/ceph-ansible/commit/b02d2dd84be1c0dd4fcdf64dd851c299d79dbf78
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The conditional check 'probe.rc == 0' failed. The error was: 'dict object' has no attribute 'rc'"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'rcfile'"}

- id: list-is-empty
  title: The task takes an item of a list that is empty
  general: true
  symptoms:
    - error: missing-attribute
  applies: >-
    (failure.message is search('list object.? has no element 0|sequence was empty')) | default(false, unknown=true)
  instead_of: [variable-lacks-key]
  cause: >-
    The list is often an inventory group with no hosts, or the result of a search that found nothing, such as a pod,
    an address or a disk.
  check: ansible-inventory -i INVENTORY --graph
  where: on the control machine
  expect: A group that the task needs has no hosts, unless the list comes from an earlier task.
  fix: >-
    Read the task's expression to see which list it is. Fill the group, or find out why the earlier step found
    nothing. If an empty list is right for your set-up, it is a bug in the playbooks.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_variables.rst
    - https://github.com/ceph/ceph-ansible/commit/46e88980934600453188a68882b9578f83653e70
    - https://github.com/ceph/ceph-ansible/commit/7b995a3105065ac0aca563a851b2de3bc3eb1c19
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0"}
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "No first item, sequence was empty."}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'port'"}
