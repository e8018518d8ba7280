# Package managers on the hosts.
- id: package-manager-locked
  title: Another process holds the package manager's lock
  symptoms:
    - pattern: Could not get lock /var/(lib|cache)/\S+( - open \(11|\. It is held by)|\), is another process using it
      decisive: true
    - message: [yum lockfile is held by another process, dpkg frontend is locked by another process]
      decisive: true
    - message: Failed to lock apt for exclusive operation
  applies: not log is search('open \((13|30)|are you root')
  cause: >-
    On a freshly booted host this is usually `unattended-upgrades` or `cloud-init`. It also happens when one machine is
    in the inventory under two names.
  check: ps -e -o pid,etime,comm | grep -E 'apt|dpkg|unattended|yum|dnf'
  where: on the failing host
  expect: It lists a package manager that is still running.
  output_confirms:
    - pattern: '(?m)^ *\d+ +[\d:-]+ (apt|dpkg|yum|dnf)'
  fix: Let it finish, then rerun the playbook. List each machine under one name only. Do not delete the lock file.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/issues/51663
    - https://github.com/ansible/ansible/issues/25414
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/modules/apt.py
    - https://github.com/wireapp/wire-server-deploy/issues/618
  examples:
    likely:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912 (unattended-upgr)"}
      - |
        TASK [Remove dpkg hold] ***
        fatal: [node1]: FAILED! => {"msg": "dpkg: error: dpkg frontend is locked by another process"}
    reject:
      - |-
        TASK [Install it] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to lock apt for exclusive operation: Could not open lock file /var/lib/apt/lists/lock - open (30: Read-only file system)"}
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to lock apt for exclusive operation: E:Could not open lock file /var/lib/apt/lists/lock - open (13: Permission denied)"}
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Unable to locate package socat"}
    output_confirms:
      - |-
          912  03:12 apt-get

- id: package-apt-source-broken
  title: One of the host's APT sources cannot be read
  symptoms:
    - message: Failed to update apt cache
  cause: A single retired, unsigned or unreachable repository fails the whole update, and Ansible often hides which.
  check: apt-get --print-uris update | sed 's|//.*@|//|' | cut -d/ -f3 | sort -u
  where: on the failing host
  expect: One of these servers is retired or unreachable; `sudo apt-get update` names it.
  fix: >-
    Correct or remove that source in `/etc/apt/sources.list.d`, or repair the host's DNS or proxy, until `sudo apt-get
    update` ends without errors.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11443
    - https://github.com/kubernetes-sigs/kubespray/issues/2957
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/modules/apt.py
  examples:
    match:
      - |-
        TASK [Update the cache] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to update apt cache: unknown reason"}
    reject:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "No package matching 'socat' is available"}

- id: package-unpacker-missing
  title: The host lacks `tar` or `unzip`
  symptoms:
    - message: Unable to find required 'gtar' or 'tar' binary in the path
      decisive: true
    - message: Make sure the required command to extract the file is installed
  applies: not log is search('Permission denied|No space left|not in gzip format|not look like a tar archive')
  cause: >-
    Minimal images leave them out. If both are there, the downloaded file is not an archive, such as a proxy's error
    page.
  check: command -v tar unzip
  where: on the failing host
  expect: One of them is not listed.
  output_rules_out:
    - pattern: 'bin/tar\s+\S*bin/unzip'
  fix: Install `tar` and `unzip` on every host and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/9183
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/modules/unarchive.py
  examples:
    likely:
      - |-
        TASK [Unpacking archive] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to find handler for \"/tmp/a.tar.gz\". Unable to find required 'gtar' or 'tar' binary in the path"}
    reject:
      - |-
        TASK [Unpack it] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Make sure the required command to extract the file is installed. gzip: stdin: not in gzip format"}
      - |-
        TASK [Unpacking archive] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Source '/tmp/a.tar.gz' does not exist"}
    output_rules_out:
      - |-
        /usr/bin/tar
        /usr/bin/unzip

- id: package-apt-source-listed-twice
  title: An APT repository is listed twice, with different keys
  symptoms:
    - message: Conflicting values set for option Signed-By regarding source
      decisive: true
  instead_of: [package-apt-source-broken]
  cause: >-
    The host already had the repository, from an install by hand or an earlier run, and the playbooks added it again.
  check: grep -ril signed-by /etc/apt/sources.list*
  where: on the failing host
  expect: Two of these files hold the repository that the error names.
  fix: Remove the older entry for that repository from `/etc/apt/sources.list.d`, then rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/OpenVoiceOS/ovos-installer/issues/15
    - https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/3340
  examples:
    likely:
      - |-
        TASK [Add the repository] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E:Conflicting values set for option Signed-By regarding source https://repo.example.test/ jammy: /etc/apt/keyrings/a.gpg != "}
    reject:
      - |-
        TASK [Add the repository] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to update apt cache: unknown reason"}

- id: package-signing-key-missing
  title: APT has no valid key for one of its repositories
  symptoms:
    - pattern: (NO_PUBKEY|EXPKEYSIG) [0-9A-F]{16}
  frequency: common
  instead_of: [package-apt-source-broken]
  cause: The key was never installed, is not the one that `signed-by` names, or has been replaced by its publisher.
  fix: >-
    Install the publisher's current key for the repository that the error names, or remove that repository if you do
    not use it. Do not turn the signature check off.
  evidence: reporter-confirmed
  sources:
    - https://github.com/geerlingguy/ansible-role-docker/issues/480
    - https://github.com/geerlingguy/ansible-role-docker/issues/385
  examples:
    match:
      - |-
        TASK [Update the cache] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to update apt cache: W:GPG error: the public key is not available: NO_PUBKEY 7EA0A9C3F273FCD8"}
    reject:
      - |-
        TASK [Update the cache] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to update apt cache: unknown reason"}

- id: package-dpkg-interrupted
  title: An earlier package install was interrupted
  symptoms:
    - message: dpkg was interrupted, you must manually run
      decisive: true
  cause: APT does nothing more until the half-installed packages are configured.
  fix: Run `sudo dpkg --configure -a` on the failing host, then rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openhab/openhabian/issues/952
    - https://github.com/ansible/ansible/issues/8825
  examples:
    likely:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: dpkg was interrupted, you must manually run 'dpkg --configure -a' to correct the problem."}
    reject:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Sub-process /usr/bin/dpkg returned an error code (1)"}

- id: package-not-in-repositories
  title: None of the host's repositories has that package
  symptoms:
    - error: package-not-found
  cause: >-
    A repository is missing or its list is out of date, or the playbooks ask for a name or version that this OS
    release does not have.
  check: head -4 /etc/os-release; apt-cache policy PACKAGE || yum --showduplicates list PACKAGE
  where: on the failing host
  expect: It finds no such package, or only other versions.
  fix: >-
    Check that this release of the playbooks supports your OS release. If it does, enable the repository that holds
    the package and refresh the package lists.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/modules/apt.py
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/modules/dnf.py
  examples:
    match:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "No package matching 'broker' is available"}
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "No Package matching 'broker' found available, installed or updated"}
    reject:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Failed to update apt cache: unknown reason"}
