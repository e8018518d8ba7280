# How `ansible-playbook` is started: the playbook, its options and sudo.
- id: container-runtime-not-set-up
  title: A service that `prerequisites.yml` sets up is missing or not running
  symptoms:
    - pattern: 'Could not find the requested service \W*(docker|iptables|cri-o)|docker: command not found|Cannot connect to the Docker daemon'
    - message: Failed to query Docker API. Is docker running on this host
    - task:
        - Create credentials for registry auth
        - Add iptables allow rules
      message: No such file or directory
    - message: 'Failed to execute command on remote host: docker info'
  applies:
    - (release is since('3.8')) | unless_false
    - (line is before('4.0')) | unless_false
    - log is not search('(ansible-playbook.*|\b(ran|after running) (the )?\S*)prerequisites')
    - not looks_older_than_3_9
    # A cluster that is being upgraded has had its runtime set up. A retry file is named after the playbook that ran.
    - not upgrading and 'prerequisites.retry' not in log
    # Old uninstall playbooks restart `docker` even where it runs as the `container-engine` service.
    - (run.playbook != 'uninstall.yml' or failure.task != 'restart docker') | unless_false
  hinted_by: '''prerequisites'' not in log and ''deploy_cluster'' in log'
  instead_of:
    - prerequisites-not-run
  cause: >-
    From 3.9, `deploy_cluster.yml` no longer sets up the repositories, base packages, firewall or container
    runtime.
  where: on the affected host
  check: systemctl status <docker, or the service in the error> | grep 'Active:'
  expect: The service is missing or not running.
  output_confirms:
    - message: Unit docker.service could not be found
  output_rules_out:
    - message: 'Active: active (running)'
  fix: Run `ansible-playbook -i <inventory> playbooks/prerequisites.yml`, then `deploy_cluster.yml` again.
  fix_for:
    - when: >-
        'Cannot connect to the Docker daemon' in log
      fix: >-
        Docker is installed there, but does not answer. If you skipped `playbooks/prerequisites.yml`, run it.
        Otherwise correct what `sudo journalctl -u docker` names and start Docker. Then rerun.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/issues/6464
    - https://github.com/openshift/openshift-ansible/issues/6809
    - https://github.com/openshift/openshift-ansible/issues/6347
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_health_checker/openshift_checks/docker_storage.py
    - https://github.com/openshift/openshift-ansible/commit/23927bfa8
  examples:
    match:
      - |
        TASK [openshift_node : Start the runtime] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find the requested service docker: host"}
      - |
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Failed to execute command on remote host: docker info --format"}
    reject:
      - |
        ansible-playbook -i hosts playbooks/byo/openshift-cluster/upgrades/v3_11/upgrade.yml
        TASK [Pull the image] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Cannot connect to the Docker daemon at unix:///var/run/docker.sock"}
      - |
        TASK [os_firewall : Start and enable iptables service] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find the requested service iptables: host"}
        to retry, use: --limit @/root/openshift-ansible/playbooks/prerequisites.retry
      - |
        ansible-playbook -i hosts playbooks/adhoc/uninstall.yml
        TASK [restart docker] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find the requested service docker: host"}
      - |
        TASK [docker : Start the Docker service] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find the requested service docker: host"}
      - |
        openshift-ansible-3.7.23-1
        TASK [openshift_node : Start the runtime] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find the requested service docker: host"}
      - |
        ansible-playbook -i hosts playbooks/prerequisites.yml
        TASK [os_firewall : Start and enable iptables service] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not find the requested service iptables: host"}
    output_confirms:
      - Unit docker.service could not be found.
    output_rules_out:
      - 'Active: active (running) since Mon 2019-01-07 10:00:00 UTC; 2h ago'

- id: become-on-the-ansible-host
  title: '`sudo` is being used on the Ansible host too'
  symptoms:
    - message:
        - 'sudo: a password is required'
        - 'sudo: command not found'
      pattern: 'fatal: \[(\S+ -> )?localhost\]'
      decisive: true
    - message: 'Failed to fetch the file: [Errno 13] Permission denied'
  instead_of:
    - sudo-not-usable
    - sudo-on-control-machine
  hinted_by: log is search('all:vars|ansible-playbook.* (-b|--become)\b')
  cause: >-
    With `-b`, or `ansible_become` set for `all`, the tasks that handle temporary files on your own machine also ask
    for root.
  fix: >-
    Drop `-b`, and set `ansible_become=true` under `[OSEv3:vars]` only. If a local task still wants a password, add
    `-K`. For an install onto `localhost` itself, run `sudo ansible-playbook`.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/pull/10865
    - https://github.com/openshift/openshift-ansible/pull/6807
    - https://github.com/openshift/openshift-ansible/pull/6129
    - https://github.com/openshift/openshift-ansible/issues/6544
    - https://github.com/openshift/openshift-ansible/pull/4224
  examples:
    match:
      - |
        TASK [etcd_server_certificates : Retrieve etcd cert tarball] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Failed to fetch the file: [Errno 13] Permission denied"}
    likely:
      - |
        TASK [etcd : Delete temporary directory] ***
        fatal: [m1.example.test -> localhost]: FAILED! => {"module_stderr": "sudo: a password is required"}
    reject:
      - |
        TASK [Gathering Facts] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "sudo: a password is required"}

- id: internal-playbook-run-directly
  title: That playbook is not meant to be run by itself
  symptoms:
    - message: no hosts matched
      pattern: ansible-playbook( +-\S+( +[^-\s]\S*)?)* +\S*playbooks/(common|\S+/private)/
      decisive: true
    # etcd's group is checked first. If only a later one is unset, an entry point ran and left it out.
    - pattern: This playbook requires g_etcd_hosts
      decisive: true
  applies:
    - (run.tags is undefined) | unless_false
    # This check comes before any work on a host, so hosts that passed tasks show that another playbook included it.
    - (run.ok_hosts == []) | unless_false
  cause: >-
    Playbooks under `playbooks/common` and in `private` folders rely on host groups that the entry points set up.
  fix: >-
    Run the entry point instead: the one under `playbooks/byo` up to 3.7, such as
    `byo/openshift-cluster/openshift-logging.yml`, and `playbooks/openshift-<component>/config.yml` from 3.9.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/3956
    - https://github.com/openshift/openshift-ansible/blob/release-3.6/playbooks/common/openshift-cluster/evaluate_groups.yml
    - https://github.com/openshift/openshift-ansible/issues/1912
    - https://github.com/openshift/openshift-ansible/issues/5862
    - https://github.com/openshift/openshift-ansible/commit/5ab7826e4
  examples:
    likely:
      - |
        ansible-playbook -i hosts playbooks/common/openshift-cluster/openshift_provisioners.yml
        PLAY [OpenShift Provisioners] ***
        skipping: no hosts matched
      - |
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "This playbook requires g_etcd_hosts to be set"}
    reject:
      - |
        TASK [Evaluate groups - g_glusterfs_hosts required] ***
        fatal: [localhost]: FAILED! => {"msg": "This playbook requires g_glusterfs_hosts to be set"}
      - |
        ansible-playbook -i hosts playbooks/byo/config.yml
        statically included: /srv/playbooks/common/openshift-cluster/config.yml
        PLAY [Configure nfs] ***
        skipping: no hosts matched
      - |
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "This playbook requires access to Docker 1.12 or later"}
      - |
        TASK [fail] ***
        fatal: [localhost]: FAILED! => {"msg": "This playbook requires g_etcd_hosts to be set"}
        PLAY RECAP ***
        localhost : ok=23 changed=12 unreachable=0 failed=1
        m1.example.test : ok=10 changed=6 unreachable=0 failed=0
      - |
        ansible-playbook -i hosts playbooks/byo/config.yml --tags hosted
        TASK [fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "This playbook requires g_etcd_hosts to be set"}

- id: inventory-passed-without-i
  title: The inventory was given as a playbook
  symptoms:
    - message: Syntax Error while loading YAML
      pattern: offending line appears to be:\s+(#.*\s+)*\[OSEv3:children\]
      decisive: true
  applies: log is not search('with (ini|yaml|auto) plugin|as an inventory source|Attempted to read')
  confirmed_by: log is search('ansible-playbook') and not (log is search('ansible-playbook.* (-i|--inventory)'))
  because: Your command has no `-i`.
  instead_of:
    - playbook-yaml-syntax
  cause: Without `-i` before it, Ansible reads the INI inventory as a YAML playbook.
  fix: Run `ansible-playbook -i <inventory> <playbook>`.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/issues/3719
    - https://github.com/openshift/openshift-ansible/issues/5918
  examples:
    likely:
      - |-
        ansible-playbook hosts playbooks/deploy_cluster.yml
        ERROR! Syntax Error while loading YAML.
        The offending line appears to be:
        [OSEv3:children]
        masters
        ^ here
    reject:
      - |-
        ERROR! Syntax Error while loading YAML.
        The offending line appears to be:
        openshift_release: v3.11
        ^ here
      - |
        ERROR! Attempted to read "hosts" as YAML: Syntax Error while loading YAML.
        The offending line appears to be:
        [OSEv3:children]
        masters
        ^ here

- id: run-with-check-or-tags
  title: The playbooks do not support `--check` or `--tags`
  symptoms:
    - pattern: ansible-playbook\b.*\s--(check|tags)\b
      compatible_with: [missing-attribute, undefined-variable, template-error, no-such-file, command-not-found]
  applies:
    - log is search('fatal:|failed:|FAILED|Failure summary')
    - >-
      (failure.error in ['missing-attribute', 'undefined-variable', 'template-error', 'no-such-file', 'command-not-found']
      or log is search('\s--check\b|playbook requires g_')) | unless_false
    - (failure.error not in ['name-not-resolved', 'certificate', 'timeout']) | unless_false
  cause: Both skip tasks whose results later tasks need, so the run stops on something undefined or missing.
  fix: >-
    Run without them. For one component, run its own playbook, such as `playbooks/openshift-logging/config.yml`. There
    is no dry run.
  evidence: maintainer-stated
  sources:
    - https://docs.openshift.com/container-platform/3.4/install_config/install/advanced_install.html
    - https://github.com/openshift/openshift-ansible/issues/8724
    - https://github.com/openshift/openshift-ansible/issues/4167
  examples:
    match:
      - |
        ansible-playbook -i hosts playbooks/deploy_cluster.yml --check
        fatal: [m1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'stdout'"}
    reject:
      - |
        ansible-playbook -i hosts playbooks/byo/config.yml --tags node
        TASK [openshift_node : restart node] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Unable to restart service origin-node: Job failed"}
      - |
        ansible-playbook -i hosts playbooks/deploy_cluster.yml
        fatal: [m1.example.test]: FAILED! => {"msg": "'dict object' has no attribute 'stdout'"}
      - |
        ansible-playbook -i hosts playbooks/deploy_cluster.yml --tags node
        TASK [Install packages] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not resolve host: mirror.example.test"}

- id: prerequisites-not-run
  title: '`prerequisites.yml` was not run first'
  symptoms:
    - origin-package-missing
  applies:
    - >-
      log is not search('requested version\W+n?(docker|openvswitch):') or log is search('(origin|openshift)[a-z-]*:\d')
    - (release is since('3.9')) | unless_false
    - log is not search('(ansible-playbook.*|\b(ran|after running) (the )?\S*)prerequisites')
    - not looks_older_than_3_9
  frequency: common
  cause: >-
    From 3.9 the repositories, `yum-utils` and the container runtime are set up by `prerequisites.yml`, and
    `deploy_cluster.yml` assumes that they are there.
  check: rpm -q yum-utils; yum repolist enabled
  where: on the failing host
  expect: '`yum-utils` or the OpenShift repository is missing.'
  output_confirms:
    - message: package yum-utils is not installed
  output_rules_out:
    - pattern: '(?s)yum-utils-1\..*centos-openshift-origin'
  fix: Run `playbooks/prerequisites.yml` with the same inventory, then `playbooks/deploy_cluster.yml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/6606
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/prerequisites.yml
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/init/base_packages.yml
  examples:
    match:
      - |-
        TASK [openshift_version : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Package origin not found"}
    reject:
      - |
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Not all of the required packages are available at their requested version docker:1.12 Please check your subscriptions"}
      - |
        TASK: [openshift_master | Install Master package] ***
        failed: [m1] => {"failed": true}
        msg: No Package matching 'origin-master' found available, installed or updated
      - |-
        ansible-playbook -i hosts playbooks/prerequisites.yml
        TASK [openshift_version : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Package origin not found"}
      - |
        I ran prerequisites.yml first.
        TASK [openshift_version : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Package origin not found"}
    output_confirms:
      - package yum-utils is not installed
    output_rules_out:
      - |
        yum-utils-1.1.31-50.el7.noarch
        centos-openshift-origin311  CentOS OpenShift Origin  31

- id: oc-not-on-sudo-path
  title: '`oc` is not on the path that sudo gives the installer'
  symptoms:
    - message: Errno 2 No such file or directory
      pattern: 'cmd\W{1,6}oc '
    - pattern: '/bin/(ba)?sh: oc: command not found|No such file or directory: b?\Woc\W'
  # `oc cluster up` runs the playbooks inside a pod, without sudo.
  applies: "'oc cluster up' not in log"
  hinted_by: log is search('atomic host|containerized *[=:] *.?true')
  cause: >-
    Containerized and Atomic installs put `oc` in `/usr/local/bin`, which sudo's `secure_path` leaves out. Some tasks
    in older checkouts call it without its path.
  check: ls /usr/local/bin/oc && sudo oc version
  where: on the first master
  expect: The file is there, but sudo does not find `oc`.
  output_confirms:
    - message: 'sudo: oc: command not found'
  output_rules_out:
    - pattern: 'cannot access .?/usr/local/bin/oc|(?m:^)oc v3\.'
  fix: >-
    Update to the head of your release branch, or add `/usr/local/bin` to `secure_path` in the masters' sudoers.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/issues/3456
    - https://github.com/openshift/openshift-ansible/pull/7499
    - https://github.com/openshift/openshift-ansible/pull/7068
  examples:
    match:
      - 'fatal: [m1.example.test]: FAILED! => {"changed": false, "cmd": "oc get pods -n logging", "msg": "[Errno 2] No such file or directory", "rc": 2}'
    reject:
      - |
        After the openshift install my laptop says -bash: oc: command not found
      - |
        I ran oc cluster up --logging
        TASK [openshift_logging : command] ***
        fatal: [127.0.0.1]: FAILED! => {"cmd": "oc get pods", "msg": "[Errno 2] No such file or directory", "rc": 2}
      - 'fatal: [m1.example.test]: FAILED! => {"changed": false, "cmd": "docker ps", "msg": "[Errno 2] No such file or directory", "rc": 2}'
    output_confirms:
      - |
        /usr/local/bin/oc
        sudo: oc: command not found
    output_rules_out:
      - 'ls: cannot access /usr/local/bin/oc: No such file or directory'
      - |
        /usr/local/bin/oc
        oc v3.9.0

- id: oc-missing-where-ansible-runs
  title: The task runs where Ansible does, and finds no `oc` there
  symptoms:
    - message:
        - Errno 2 No such file or directory
        - 'oc: command not found'
  applies:
    - (failure.hosts | first in ['localhost', '127.0.0.1']) | default(false, unknown=true)
    - >-
      '"cmd": "oc ' in log or 'sh: oc: command not found' in log
  hinted_by: "'oc cluster up' in log or 'origin-ansible' in log"
  cause: >-
    A task on `localhost` needs the client on the machine, or in the container, that runs the playbook. The
    `origin-ansible` image had none until August 2017.
  where: where Ansible runs
  check: command -v oc
  expect: The command prints nothing.
  fix: >-
    Install `oc` there (the `origin-clients` package) and rerun. If the playbook runs in the `origin-ansible` image,
    as under `oc cluster up`, use a newer image.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/23133b86b
  examples:
    match:
      - |
        TASK [Apply the template] ***
        fatal: [127.0.0.1]: FAILED! => {"msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: oc: command not found"}
    possible:
      - |
        TASK [openshift_logging : command] ***
        fatal: [localhost]: FAILED! => {"cmd": "oc get pods", "msg": "[Errno 2] No such file or directory", "rc": 2}
    reject:
      - |
        TASK [openshift_logging : command] ***
        fatal: [m1.example.test]: FAILED! => {"cmd": "oc get pods", "msg": "[Errno 2] No such file or directory", "rc": 2}
      - |
        TASK [openshift_logging : command] ***
        fatal: [localhost]: FAILED! => {"cmd": "kubectl get pods", "msg": "[Errno 2] No such file or directory", "rc": 2}

- id: tasks-not-run-as-root
  title: The installer is denied permission to write its facts file
  symptoms:
    - message: Could not create fact file
      pattern: Permission denied
      decisive: true
  cause: >-
    It saves its facts under `/etc/ansible`, which needs root. Usually the inventory does not make every task run as
    root.
  fix: >-
    Set `ansible_become=true` in `[OSEv3:vars]` (`ansible_sudo=true` before Ansible 1.9), and give the SSH user
    passwordless sudo. This applies to hosts with `ansible_connection=local` too.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/openshift-ansible/commit/cfca7b9f7
  examples:
    explains:
      - |
        TASK [Gather Cluster facts] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not create fact file: /etc/ansible/facts.d/openshift.fact, error: [Errno 13] Permission denied"}
    reject:
      - |
        TASK [Gather Cluster facts] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not create fact file: /etc/ansible/facts.d/openshift.fact, error: [Errno 28] No space left on device"}

- id: facts-module-run-as-playbook
  title: '`openshift_facts.py` is a module, not a playbook'
  symptoms:
    - message: Syntax Error while loading YAML
      pattern: library/openshift_facts\.py
      decisive: true
  instead_of: [playbook-yaml-syntax]
  cause: The documentation once gave the wrong path.
  fix: Run `ansible-playbook -i <inventory> playbooks/byo/openshift_facts.yml`.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/openshift-docs/pull/6892
    - https://github.com/openshift/openshift-docs/issues/8026
  examples:
    explains:
      - |
        ansible-playbook roles/openshift_facts/library/openshift_facts.py
        ERROR! Syntax Error while loading YAML.
    reject:
      - |
        ansible-playbook playbooks/byo/openshift_facts.yml
        ERROR! Syntax Error while loading YAML.

- id: installer-container-targets-itself
  title: The containerized installer is installing into its own container
  symptoms:
    - message: from azure-cli
      pattern: 'origin-ansible'
      decisive: true
    - message: [hosts.localhost, ansible_connection=local]
      pattern: (atomic install|docker run)[^\n]*origin-ansible
  applies: "'fatal: [localhost]' in log"
  instead_of: [yum-repository-unreachable]
  cause: >-
    With `ansible_connection=local`, as in `hosts.localhost`, tasks run inside the installer's image and not on your
    machine. The `azure-cli` repository belongs to that image.
  fix: >-
    List the machine by its own name or address, without `ansible_connection=local`, and give the container an SSH key
    for it. Or run the playbooks from a clone on the machine itself.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10849
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/images/installer/origin-extra-root/etc/yum.repos.d/azure-cli.repo
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/inventory/hosts.localhost
  examples:
    explains:
      - |
        atomic install --system --set INVENTORY_FILE=/root/hosts.localhost docker.io/openshift/origin-ansible:v3.11
        TASK [openshift_repos : Ensure libselinux-python is installed] ***
        fatal: [localhost]: FAILED! => {"msg": "Failure talking to yum: failure: repodata/repomd.xml from azure-cli: [Errno 256] No more mirrors to try."}
    reject:
      - |
        docker run docker.io/openshift/origin-ansible:v3.11
        TASK [Install packages] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "failure: repodata/repomd.xml from azure-cli: [Errno 256] No more mirrors to try."}
