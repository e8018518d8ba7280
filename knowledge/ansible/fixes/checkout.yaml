# A copy of the playbooks that was damaged on its way.
- id: checkout-has-crlf
  title: The playbooks' scripts have Windows line endings
  symptoms:
    - pattern: '\$''\\+r'': command not found|sh\^M: bad interpreter'
      decisive: true
  cause: The files were checked out or saved with CRLF line endings, which the shell on the hosts cannot run.
  check: grep -rlI --include='*.sh' --include='*.j2' $'\r' . | wc -l
  where: in your checkout of the playbooks
  expect: It counts one file or more.
  output_confirms:
    - pattern: '(?m)^\d{2,}\s*$'
  output_rules_out:
    - pattern: '(?m)^0\s*$'
  fix: >-
    Clone again with `git clone -c core.autocrlf=false`, or convert the scripts with `dos2unix`. If you run a
    container image, mount such a clone into it.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/1952
    - https://github.com/kubernetes-sigs/kubespray/issues/9941
    - https://github.com/kubernetes-sigs/kubespray/issues/8861
    - https://github.com/neillturner/ansible_repo/pull/4
  examples:
    likely:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 126, "stderr": "/tmp/setup.sh: /bin/bash^M: bad interpreter: No such file or directory"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code", "rc": 127, "stderr": "setup.sh: line 2: openssl: command not found"}
    output_confirms: ['1184']
    output_rules_out: ['0']

- id: symlink-became-text
  title: A symbolic link in the checkout has become a text file
  symptoms:
    - message: [playbook must be a list of plays, must contain a list of tasks, must be stored as a dictionary/hash]
  applies: >-
    log is not search('AnsibleMapping|line appears to be:(\s|\x5cn)+(---|\w+:)')
  confirmed_by: >-
    log is search('line appears to be:(\s|\x5cn)+[\w./-]+\.ya?ml(\s|\x5cn)+\^ here')
  instead_of: [playbook-is-not-a-playbook, task-not-understood]
  cause: Git on Windows, and some ways of copying, write a link as a file that holds only its target's name.
  check: git ls-files -s | awk '$1 == 120000 {print $4}' | xargs ls -ld | head
  where: in your checkout of the playbooks
  expect: It lists plain files where there should be links, or finds no links at all.
  fix: Clone again on a Linux file system with `git clone -c core.symlinks=true`, and bring your inventory over.
  evidence: reporter-confirmed
  sources:
    - https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2282
    - https://github.com/linux-system-roles/network/pull/64
  examples:
    likely:
      - |-
        ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleUnicode'> instead

        The offending line appears to be:


        playbooks/site.yml
        ^ here
    match:
      - |-
        ERROR! included task files must contain a list of tasks
    reject:
      - |-
        ERROR! A playbook must be a list of plays, got a <class 'ansible.parsing.yaml.objects.AnsibleMapping'> instead
