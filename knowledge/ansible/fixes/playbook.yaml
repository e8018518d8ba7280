# Errors in loading variables and playbooks.
- id: playbook-yaml-syntax
  title: A YAML file does not parse
  symptoms:
    - message: [Syntax Error while loading YAML, YAML parsing failed]
      decisive: true
  applies: not log is search('with ini plugin') or log is search('[.]ya?ml with (yaml|auto) plugin')
  cause: >-
    The mistake is at or just above the line that the error names: usually indentation, a tab, or an unquoted value that
    starts with `{{` or holds `: `.
  fix: >-
    Indent with spaces only, start an uncommented top-level setting in the first column, and quote such values. Files in
    `group_vars` take `key: value`, not `key=value`.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/reference_appendices/YAMLSyntax.rst
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/errors/yaml_strings.py
  examples:
    likely:
      - |-
        ERROR! Syntax Error while loading YAML.
          did not find expected key
    reject:
      - "The error appears to be in '/srv/main.yml': line 2, column 3, but may be elsewhere in the file depending on the exact syntax problem."

- id: playbook-not-found
  title: The playbook's path does not exist
  symptoms:
    - pattern: 'the playbook: \S+ could not be found'
  cause: >-
    The path is relative to the current directory, and playbooks move between releases. If the message names some other
    word, an option before it is mistyped.
  fix: >-
    Change to the directory of the checkout, and take the playbook's path from the documentation of that same release.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/cli/playbook.py
  examples:
    match:
      - 'ERROR! the playbook: site.yml could not be found'
    reject:
      - ERROR! the role 'web' was not found in /srv/roles

- id: playbook-role-not-found
  title: A role is not on Ansible's role path
  symptoms:
    - pattern: the role '[^']+' was not found in
  cause: >-
    Ansible looks next to the playbook and in `roles_path`. The project's `ansible.cfg`, which sets that, is read only
    from the current directory.
  check: ansible --version | grep 'config file'
  where: in the directory you run from
  expect: It shows `None` or another project's file.
  fix: >-
    Run from the root of a complete checkout, with its symbolic links intact, or set `ANSIBLE_ROLES_PATH` to its `roles`
    directory.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/playbook/role/definition.py
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/config/manager.py
  examples:
    match:
      - ERROR! the role 'web' was not found in /srv/playbooks/roles:/etc/ansible/roles
    reject:
      - 'ERROR! the playbook: site.yml could not be found'

- id: playbook-config-ignored
  title: Ansible ignores `ansible.cfg` in a world-writable directory
  symptoms:
    - message: Ansible is being run in a world writable directory
  confirmed_by: log is search('was not found in|resolve module/action|no action detected in task')
  because: Ansible warns that it ignored `ansible.cfg`, and then cannot find a role or module.
  cause: >-
    The project's paths for roles and modules are then lost. This is usual on a Windows drive under WSL and in Vagrant's
    shared folders.
  fix: >-
    Run `chmod o-w .` in the checkout, move it to a Linux file system, or run `export ANSIBLE_CONFIG=$PWD/ansible.cfg`.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/config/manager.py
  examples:
    likely:
      - |-
        [WARNING]: Ansible is being run in a world writable directory (/mnt/c/site), ignoring it as an ansible.cfg source.
        ERROR! the role 'web' was not found in /mnt/c/site/playbooks/roles
    reject:
      - Using /srv/site/ansible.cfg as config file

- id: playbook-collection-missing
  title: A module's collection is not installed
  symptoms:
    - pattern: couldn't resolve module/action\W+\w+\.\w+\.\w+
  cause: >-
    `ansible-core` alone holds only the built-in modules. The first two parts of the module's name are the collection
    that it needs.
  check: ansible-galaxy collection list
  where: on the control machine
  expect: The collection is not listed.
  fix: >-
    Install the playbooks' requirements, or run `ansible-galaxy collection install NAMESPACE.NAME` as the user who runs
    the playbook.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/parsing/mod_args.py
    - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/collections_guide/collections_installing.rst
  examples:
    match:
      - ERROR! couldn't resolve module/action 'ansible.posix.sysctl'. This often indicates a misspelling, missing collection, or incorrect module path.
    reject:
      - 'ERROR! conflicting action statements: copy, template'

- id: playbook-needs-other-ansible
  title: The playbooks were written for another version of Ansible
  symptoms:
    - pattern: "' is not a valid attribute for a (Play|Task|Handler|Block|IncludeRole)"
    - message: [no action detected in task, ansible.builtin.include has been removed]
    - pattern: Unsupported parameters for \(\S+\) module
    - pattern: no filter named\W+(split|path_join)\W
  cause: >-
    A keyword, module, parameter or filter in the playbooks is unknown to the Ansible that runs them: it was added
    later, or has been removed.
  check: ansible --version; grep -i ansible requirements.txt
  where: on the control machine
  expect: The two versions differ.
  fix: >-
    Install the version that this checkout asks for, in a fresh virtualenv. If you edited the file that the error names,
    check its spelling and indentation first.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/4778
    - https://github.com/kubernetes-sigs/kubespray/issues/1852
    - https://github.com/kubernetes-sigs/kubespray/issues/9478
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/playbook/base.py
    - https://github.com/kubernetes-sigs/kubespray/pull/8160
    - https://github.com/kubernetes-sigs/image-builder/pull/1309
  examples:
    match:
      - |-
        TASK [Include the tasks] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "template error while templating string: no filter named 'path_join'"}
      - ERROR! 'delegate_to' is not a valid attribute for a TaskInclude
    reject:
      - |-
        TASK [Set facts] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'address'"}

- id: playbook-conditional-not-boolean
  title: ansible-core 2.19 rejects the playbooks' conditions
  symptoms:
    - message: Conditionals must have a boolean result
      decisive: true
  cause: From 2.19 a `when` that yields a string or a list is an error, and older playbooks have many.
  fix: >-
    Use the Ansible version that the playbooks ask for. `ANSIBLE_ALLOW_BROKEN_CONDITIONALS=true` turns this one error
    into a warning.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.19.3/lib/ansible/config/base.yml
  examples:
    likely:
      - |-
        TASK [Check groups] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Conditional result (True) was derived from value of type 'list'. Conditionals must have a boolean result."}
    reject:
      - |-
        TASK [Check groups] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The conditional check 'enabled' failed. The error was: 'enabled' is undefined"}

- id: playbook-variable-refers-to-itself
  title: A variable is defined in terms of itself
  symptoms:
    - message: recursive loop detected in template
  cause: 'A value such as `port: "{{ port }}"`, directly or through other variables, can never be worked out.'
  fix: >-
    Find the variable from the message in your inventory or extra variables, and give it a literal value or one built
    from a variable with another name.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/template/__init__.py
  examples:
    match:
      - |-
        TASK [Set facts] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "recursive loop detected in template string: {{ port }}"}
    reject:
      - '[FATAL] plugin/loop: Loop detected for zone "."'

- id: playbook-vault-password
  title: Ansible has no password that opens the vault
  symptoms:
    - message:
        - Attempting to decrypt but no vault secrets found
        - no vault secrets were found that could decrypt
        - no vault secrets would found that could decrypt
        - A vault password must be specified to decrypt
      decisive: true
  cause: >-
    An inventory file or variable is encrypted with Ansible Vault, and the password was not given or is the wrong one.
  fix: >-
    Pass `--ask-vault-pass` or `--vault-password-file FILE`, with one `--vault-id` for each password if there are
    several.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/parsing/vault/__init__.py
    - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/vault_guide/vault_using_encrypted_content.rst
  examples:
    likely:
      - ERROR! Attempting to decrypt but no vault secrets found
    reject:
      - |-
        TASK [Unseal vault] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Vault is sealed"}
