# Reaching and logging in to the hosts.
let:
  # Git and rsync print SSH's errors too, about connections of their own.
  ssh_is_ansibles: >-
    (failure.output is search('UNREACHABLE|via ssh|SSH Error') or failure.output is not search('FAILED!|failed: \['))
    | unless_false
  ssh_task_is_delegated: >-
    (failure.output is search('(fatal|failed): \[\S+ -> ')) | default(false, unknown=true)
  # These tasks are usually the first to log in to a host.
  ssh_task_is_early: >-
    (failure.task is search('gather|setup|fact|bootstrap|ping|python|connect|os.release')) | unless_false
  # It is unknown if the paste starts in the middle of a run and has no recap.
  ssh_never_worked: >-
    ssh_task_is_delegated or not failure.logged_in
    or (ssh_task_is_early and not failure.logged_in | default(false, unknown=true))
  # Such a reporter asks why the host stops the others, and not why it is gone.
  ssh_host_is_known_dead: >-
    log is search('\b(an?|one|another) (unreachable|offline|dead) (host|node)')
    or log is search('\b(while|if|when) (an?|one|another|any) (host|node)[\w ]{0,30} is (unreachable|offline|down)')
  # With -vvv, SSH also lists each default key that does not exist.
  ssh_key_is_unusable: >-
    log is search('UNPROTECTED PRIVATE KEY FILE|Load key \S+ (bad permissions|invalid format|error in libcrypto)')
    or (log is search('no such identity: ') and log is not search('debug\d: no such identity'))

fixes:
  - id: ssh-login-refused
    title: The host refuses Ansible's SSH login
    symptoms:
      - pattern: (via ssh|UNREACHABLE).*Permission denied \((publickey|password|gssapi|keyboard)
        decisive: true
      - message: ['Invalid/incorrect password: Permission denied', Invalid/incorrect username/password]
        decisive: true
    applies: [ssh_never_worked, not ssh_key_is_unusable]
    frequency: common
    cause: >-
      The host is reachable but does not accept the user name, key or password. Without `ansible_user`, Ansible logs in
      under your local name, and under `sudo` it uses root's keys.
    check: ssh -o BatchMode=yes USER@HOST true
    where: on the control machine
    expect: It is refused in the same way, even with the user and key that Ansible uses.
    fix: >-
      Set `ansible_user` (or pass `-u`) and authorise your key with `ssh-copy-id USER@HOST`, also for the control
      machine if it is one of the hosts. Load a key that has a passphrase with `ssh-add`, or name the key with
      `--private-key`. For a login with a password, pass `--ask-pass`. The host also refuses a key if the user does not
      own their home directory.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/inventory_guide/connection_details.rst
      - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/plugins/connection/ssh.py
      - https://github.com/kubernetes-sigs/kubespray/issues/2041
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: debug3: no such identity: /root/.ssh/id_dsa: No such file or directory\r\nPermission denied (publickey,password)."}
        - |-
          TASK [Create directories] ***
          changed: [n1.example.test]
          TASK [Copy the token] ***
          fatal: [n1.example.test -> m1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}
      reject:
        - |-
          TASK [Create directories] ***
          changed: [n1.example.test]
          TASK [Create more directories] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}
        - 'git@git.example.test: Permission denied (publickey).'
        - |
          fatal: [node1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Load key \"/root/.ssh/id_rsa\": error in libcrypto\r\nubuntu@192.0.2.1: Permission denied (publickey)."}
      match:
        - |-
          TASK [Create more directories] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}

  - id: ssh-jump-host-refuses-login
    title: The jump host refuses the SSH login
    symptoms:
      # A host that refuses a login has already named itself, so these two lines come from two connections.
      - pattern: Permission denied \([a-z,-]+\)[.\\rn ]*\s*((ssh|kex)_exchange_id|Connection closed by UNKNOWN)
        decisive: true
    instead_of: [ssh-login-refused]
    cause: >-
      SSH logs in to the bastion with a second connection, which does not get the key or password that you gave
      Ansible. The hosts behind it were never reached.
    check: ssh -o BatchMode=yes USER@BASTION true
    where: on the control machine
    expect: It is refused in the same way.
    fix: >-
      Load the bastion's key with `ssh-add`, or give the bastion a `User` and an `IdentityFile` in `~/.ssh/config`. In a
      `ProxyCommand`, you can name the key with `-i` instead.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/kubernetes-sigs/kubespray/commit/b7f9bf43c
      - https://github.com/ansible/ansible/issues/15402
    examples:
      explains:
        - |-
          fatal: [n1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey).\r\nssh_exchange_identification: Connection closed by remote host\r\n"}
        - |-
          fatal: [n1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: me@192.0.2.1: Permission denied (publickey,password).\r\nkex_exchange_identification: Connection closed by remote host\r\nConnection closed by UNKNOWN port 65535"}
      reject:
        - |-
          fatal: [n1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey)."}
          fatal: [n2]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh_exchange_identification: Connection closed by remote host"}

  - id: ssh-host-unreachable
    title: Nothing answers SSH at the address that Ansible tried
    symptoms:
      - pattern: 'ssh: connect to host \S+ port \d+: (Connection (timed out|refused)|Operation timed out|No route to host|Network is unreachable|Host is (down|unreachable))'
        decisive: true
      - message: Connection timed out during banner exchange
    applies:
      - ssh_is_ansibles
      - ssh_never_worked
      - not ssh_host_is_known_dead
      # Behind a jump host the address is not meant to answer.
      - not ssh_uses_jump_host
    frequency: common
    cause: Usually the host is down, the inventory has the wrong address or port, or a firewall is in the way.
    check: ssh -o ConnectTimeout=10 USER@HOST true
    where: on the control machine
    expect: It fails without Ansible too, at the inventory's address and port.
    fix: >-
      Correct `ansible_host` and `ansible_port`, start the host and its `sshd`, and allow the port from the control
      machine. Reach hosts on a private network through a jump host, with `ansible_ssh_common_args='-o
      ProxyJump=USER@BASTION'`.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/inventory_guide/intro_inventory.rst
      - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/plugins/connection/ssh.py
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.4 port 22: No route to host"}
      reject:
        - |-
          [bastion]
          jump.example.test
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "ssh: connect to host 192.0.2.4 port 22: Connection timed out"}
        - |-
          One offline node ends the play for all the others.
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "ssh: connect to host 192.0.2.4 port 22: Connection timed out"}
        - |-
          TASK [Create directories] ***
          changed: [n1.example.test]
          TASK [Restart the network] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.4 port 22: No route to host"}
        - |-
          TASK [Clone the repository] ***
          fatal: [n1.example.test]: FAILED! => {"msg": "ssh: connect to host git.example.test port 22: Connection timed out"}
        - |-
          TASK [Wait for the API] ***
          fatal: [n1.example.test]: FAILED! => {"msg": "Failed to connect to 192.0.2.4 port 6443: No route to host"}

  - id: ssh-name-not-resolved
    title: The control machine cannot resolve a host's name
    symptoms:
      - message: 'ssh: Could not resolve hostname'
        decisive: true
    applies:
      - ssh_is_ansibles
      - not ssh_host_is_known_dead
      # A task that is delegated to an empty or unrendered value is the playbooks' fault.
      - log is not search('resolve hostname (none:|\{\{)')
      # No DNS record can cure a placeholder, which has its own entry.
      - log is not search('resolve hostname [$]')
    cause: >-
      Ansible connects to the inventory name unless `ansible_host` is set. If the name in the error is no host at all,
      usually a variable or group name was typed among the hosts.
    check: getent hosts HOST
    where: on the control machine
    expect: It prints nothing.
    fix: >-
      Give the host `ansible_host=<its IP address>`, or add the name to DNS. If the name is really a group or variable,
      move that line under a `[GROUP:children]` or `[GROUP:vars]` heading.
    fix_for:
      - when: log is search('resolve hostname \w+=')
        fix: >-
          Ansible took a variable for a host. Move that line under a `[GROUP:vars]` heading, or put it after a host's name
          on the same line.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/inventory_guide/intro_inventory.rst
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [ntp_enabled=true]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ntp_enabled=true: Name or service not known"}
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname node1: Name or service not known"}
      reject:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname $node_address: Name or service not known"}
        - |-
          Scaling fails while another node is offline.
          fatal: [n1 -> n2]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname n2: Name or service not known"}
        - |-
          fatal: [n1 -> None]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname none: Name or service not known"}
        - |-
          TASK [Clone the repository] ***
          fatal: [n1.example.test]: FAILED! => {"msg": "ssh: Could not resolve hostname git.example.test: Name or service not known"}
        - |-
          TASK [Fetch the key] ***
          fatal: [n1.example.test]: FAILED! => {"msg": "curl: (6) Could not resolve host: repo.example.test"}

  - id: ssh-host-is-a-placeholder
    title: A host's name or address is still a placeholder
    symptoms:
      # Angle brackets are no sign, because reporters hide real names behind them.
      - pattern: 'ssh: Could not resolve hostname \$[{(]?\w'
        decisive: true
    applies: ssh_is_ansibles
    cause: >-
      Ansible does not expand shell variables in an inventory. Usually a script or template should have filled this
      one in.
    fix: >-
      Replace the placeholder in the inventory with the real name or address. If a script writes the inventory, look in
      its output for an earlier step that failed, and run it again.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/plugins/inventory/ini.py
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ${node_address}: Name or service not known"}
      reject:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname <redacted>: Name or service not known"}

  - id: ssh-host-key-not-trusted
    title: The host's SSH key is unknown or has changed
    symptoms:
      - pattern: (via ssh|UNREACHABLE).*Host key verification failed
        decisive: true
      - message: Using a SSH password instead of a key is not possible because Host Key checking is enabled
        decisive: true
      - message: [REMOTE HOST IDENTIFICATION HAS CHANGED, Host key verification failed]
    applies: ssh_is_ansibles or log is search('Host Key checking is enabled')
    cause: >-
      SSH will not log in unattended to a host whose key is missing from `known_hosts`, or differs from it after a
      rebuild.
    check: ssh -o BatchMode=yes -o StrictHostKeyChecking=yes USER@HOST true
    where: on the control machine, as the user who runs Ansible
    expect: It ends with `Host key verification failed`.
    fix: >-
      If you rebuilt the host, drop its old key with `ssh-keygen -R HOST`. Then log in once by hand as the user who runs
      Ansible, check the fingerprint and accept it.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/inventory_guide/connection_details.rst
      - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/plugins/connection/ssh.py
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Host key verification failed."}
      reject:
        - |-
          TASK [Clone the repository] ***
          fatal: [n1.example.test]: FAILED! => {"msg": "Host key verification failed. fatal: Could not read from remote repository."}
        - "Warning: Permanently added 'n1.example.test' (ECDSA) to the list of known hosts."

  - id: ssh-password-needs-sshpass
    title: Password logins need `sshpass` on the control machine
    symptoms:
      - message: you must install the sshpass program
        decisive: true
    cause: With `ansible_password` or `--ask-pass`, Ansible hands the password to SSH through `sshpass`.
    fix: >-
      Install the `sshpass` package on the control machine, or log in with a key and remove the password from the
      inventory.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/plugins/connection/ssh.py
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: FAILED! => {"msg": "to use the 'ssh' connection type with passwords, you must install the sshpass program"}
      reject:
        - '<n1.example.test> SSH: EXEC sshpass -d10 ssh -C -o ControlMaster=auto n1.example.test'

  - id: ssh-connection-dropped
    title: The SSH connection dropped during a task
    symptoms:
      - pattern: 'Failed to connect to the host via ssh: (Shared connection to \S+ closed|Connection (to \S+ closed by remote host|reset by)|(client_loop|packet_write_wait).{0,80}Broken pipe)'
      - pattern: (?:Data could not be sent to (the )?remote host)
    # "Data could not be sent" also introduces a connection that never opened.
    applies: >-
      log is not search('ssh: (connect to host|Could not resolve hostname)')
    cause: The host rebooted or restarted its network, or something on the path closed a connection that looked idle.
    check: uptime; sudo journalctl -u sshd -u ssh -n 30
    where: on the failing host
    expect: The host or `sshd` restarted at that time, or else the network dropped the connection.
    fix: >-
      Once the host answers again, rerun the playbook. If it recurs in long tasks, add `-o ServerAliveInterval=30` to
      `ssh_args` in `ansible.cfg`.
    evidence: unconfirmed
    sources:
      - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/reference_appendices/faq.rst
      - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/plugins/connection/ssh.py
    examples:
      match:
        - |-
          TASK [Install packages] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Shared connection to n1.example.test closed."}
      reject:
        - |-
          fatal: [n1]: UNREACHABLE! => {"msg": "Data could not be sent to remote host n1. ssh: Could not resolve hostname n1"}
        - 'fatal: [n1.example.test]: FAILED! => {"module_stderr": "Shared connection to n1.example.test closed.", "msg": "MODULE FAILURE"}'

  - id: ssh-remote-tmp-unwritable
    title: Ansible cannot create its temporary directory on the host
    symptoms:
      - message:
          - Consider changing the remote tmp path in ansible.cfg
          - Consider changing the remote temp path in ansible.cfg
    applies: not log is search('exited with result (255|-[0-9])|password has expired|Please login as the user')
    confirmed_by: >-
      failure.message is search('Permission denied|Read-only file system|No space left|quota exceeded|exited with result
      1[^0-9]')
    because: The login worked, and the command that makes the directory failed.
    cause: Usually the user's home directory is missing, read-only, owned by someone else or on a full disk.
    check: df -h ~; findmnt -T ~; ls -ld ~ ~/.ansible ~/.ansible/tmp
    where: on the failing host, as the SSH user
    expect: The disk is full or mounted `ro`, or a directory is missing or not the user's.
    fix: >-
      Free the space or give the directories back to the user. For an account without a usable home, set `remote_tmp =
      /tmp/.ansible-${USER}` under `[defaults]` in `ansible.cfg`.
    evidence: source-verified
    needs_confirmation: true
    sources:
      - https://github.com/ansible/ansible/issues/8362
      - https://github.com/ansible/ansible/issues/25401
      - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/plugins/action/__init__.py
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to create temporary directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in /tmp. Failed command was: mkdir -p, exited with result 1, stdout output: "}
      reject:
        - '[WARNING]: Module remote_tmp /root/.ansible/tmp did not exist and was created with a mode of 0700'

  - id: ssh-key-file-unusable
    title: SSH cannot use the private key file
    symptoms:
      - pattern: '(via ssh|UNREACHABLE).*(UNPROTECTED PRIVATE KEY FILE|no such identity: |Load key \S+ (bad permissions|invalid format|error in libcrypto))'
        decisive: true
    applies:
      - ssh_key_is_unusable
      # Where earlier tasks logged in, another key works and the complaint is only a warning.
      - ssh_never_worked | unless_false
    cause: >-
      Usually the path is wrong, other users can read the file, or it holds no intact private key. Windows drives
      under WSL always look world-readable.
    check: ssh-keygen -y -f KEY_FILE > /dev/null
    where: on the control machine
    expect: It cannot use the file either.
    fix: Correct the path and run `chmod 600 KEY_FILE`. Under WSL, copy the key into `~/.ssh` first.
    evidence: source-verified
    needs_confirmation: true
    fix_for:
      - when: log is search('Load key \S+ (invalid format|error in libcrypto)')
        fix: >-
          Name the private key, not its `.pub` file. If it was pasted or came from Windows, give it Unix line endings and
          a newline after the last line.
    sources:
      - https://github.com/ansible/ansible/issues/16582
      - https://github.com/ansible/ansible/issues/35313
      - https://github.com/ansible/ansible/issues/16379
      - https://github.com/openssl/openssl/issues/13443
      - https://github.com/ansible/ansible-runner/issues/544
    examples:
      explains:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: WARNING: UNPROTECTED PRIVATE KEY FILE! Permission denied (publickey)."}
        - |
          fatal: [node1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Load key \"/root/.ssh/id_rsa\": error in libcrypto\r\nubuntu@192.0.2.1: Permission denied (publickey)."}
      reject:
        - |-
          TASK [Create directories] ***
          changed: [n1.example.test]
          TASK [Restart the network] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: no such identity: /root/.ssh/old: No such file or directory\r\nShared connection to n1.example.test closed."}
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: debug3: no such identity: /root/.ssh/id_dsa: No such file or directory\r\nPermission denied (publickey,password)."}
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey)."}

  - id: ssh-control-path-too-long
    title: The path of SSH's control socket is too long
    symptoms:
      - message: too long for Unix domain socket
        decisive: true
    cause: "`control_path` includes the host's name, and a socket's path may have only about 100 characters."
    fix: Set `control_path = %(directory)s/%%C` under `[ssh_connection]` in `ansible.cfg`, or remove the setting.
    evidence: reporter-confirmed
    sources:
      - https://github.com/ansible/ansible/issues/11536
      - https://github.com/ansible/ansible/issues/16840
    examples:
      likely:
        - 'unix_listener: "/home/me/.ansible/cp/ansible-ssh-n1.example.test-22-deploy.ulAx" too long for Unix domain socket'
      reject:
        - 'Control socket connect(/home/me/.ansible/cp/4f1c): Connection refused'

  - id: ssh-login-stopped-working
    title: The SSH login stopped working during the run
    symptoms:
      - pattern: (via ssh|UNREACHABLE).*Permission denied \((publickey|password|gssapi|keyboard)
      - message: ['Invalid/incorrect password: Permission denied', Invalid/incorrect username/password]
    applies: not ssh_never_worked
    hinted_by: [failure.logged_in, not ssh_task_is_early]
    cause: >-
      If earlier tasks logged in to this host, the user and key were right, and something has changed since. `sshd`
      ignores a user's keys once the home directory has the wrong owner or mode.
    check: sudo journalctl -u sshd -u ssh -n 20; sudo ls -ld ~USER ~USER/.ssh
    where: on the console of the failing host
    expect: The journal says why the login was refused, such as `bad ownership or modes`.
    output_confirms:
      - pattern: 'Authentication refused: bad ownership or modes'
    fix: >-
      Give the home directory and `.ssh` back to the user with `chown`, and run `chmod go-w` on both. If a task changed
      the password, `authorized_keys` or `sshd_config`, connect with the new credentials or undo that change.
    evidence: reporter-confirmed
    sources:
      - https://github.com/ansible/ansible/issues/70380
      - https://github.com/kubernetes-sigs/kubespray/issues/2041
      - https://github.com/ansible/ansible/issues/68388
    examples:
      match:
        - |-
          TASK [Create directories] ***
          changed: [n1.example.test]
          TASK [Create more directories] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}
      reject:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}
      output_confirms:
        - |-
          sshd[812]: Authentication refused: bad ownership or modes for directory /root

  - id: ssh-host-went-away
    title: The host stopped answering during the run
    symptoms:
      - pattern: 'ssh: connect to host \S+ port \d+: (Connection|Operation|No route|Network|Host is)'
      - message: Connection timed out during banner exchange
    applies: [ssh_is_ansibles, not ssh_never_worked]
    hinted_by: [failure.logged_in, not ssh_task_is_early]
    cause: >-
      If earlier tasks reached this host, its address is right. It has since rebooted or become overloaded, or a task
      changed its network or firewall.
    check: uptime; ip -br addr; sudo journalctl -p warning -n 20
    where: on the console of the failing host
    expect: It shows a reboot, a lost address or an overload, or else a task changed the firewall or network.
    fix: >-
      Bring the host back and rerun. If it drops out at the same task again, look at what the task before that one
      changes.
    evidence: unconfirmed
    sources:
      - https://github.com/ansible/ansible/issues/15227
      - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/plugins/connection/ssh.py
    examples:
      match:
        - |-
          TASK [Create directories] ***
          changed: [n1.example.test]
          TASK [Restart the network] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.4 port 22: No route to host"}
      reject:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.4 port 22: No route to host"}

  - id: ssh-too-many-keys
    title: SSH offers too many keys before the right one
    symptoms:
      - message: Too many authentication failures
    applies: ssh_is_ansibles
    frequency: common
    cause: >-
      The server hangs up after about six refused keys, and SSH first tries every key in your agent. A wrong user name
      ends in the same way.
    check: ssh -o IdentitiesOnly=yes -i KEY_FILE USER@HOST echo connected
    where: on the control machine
    expect: It prints `connected`.
    output_confirms:
      - pattern: '(?m)^connected\s*$'
    output_rules_out:
      - pattern: 'Permission denied \('
    fix: Name the key with `--private-key`, and pass `--ssh-common-args='-o IdentitiesOnly=yes'`.
    evidence: reporter-confirmed
    sources:
      - https://github.com/ansible/molecule/pull/750
      - https://github.com/hashicorp/packer/issues/5065
    examples:
      match:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Received disconnect from 192.0.2.4 port 22:2: Too many authentication failures"}
      reject:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: Permission denied (publickey,password)."}
      output_confirms:
        - |-
          connected
      output_rules_out:
        - |-
          Permission denied (publickey,password).

  - id: ssh-password-expired
    title: The SSH user's password has expired
    symptoms:
      - message: [Password change required but no TTY available, You are required to change your password immediately]
        decisive: true
    cause: The host demands a new password before it runs any command, even after a login with a key.
    fix: Log in once by hand and set a new password, then rerun.
    evidence: reporter-confirmed
    sources:
      - https://github.com/ansible/ansible/issues/1619
      - https://github.com/ansible/ansible/issues/10874
    examples:
      likely:
        - |-
          TASK [Gathering Facts] ***
          fatal: [n1.example.test]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: WARNING: Your password has expired.\nPassword change required but no TTY available."}
      reject:
        - |-
          Warning: Your password will expire in 5 days
