# Package managers on the hosts.
- id: package-manager-locked
  title: Another process holds the package manager's lock
  symptoms:
    - pattern: Could not get lock /var/(lib|cache)/\S+( - open \(11|\. It is held by)|\), is another process using it
      decisive: true
    - message: yum lockfile is held by another process
      decisive: true
    - message: Failed to lock apt for exclusive operation
  cause: >-
    On a freshly booted host this is usually `unattended-upgrades` or `cloud-init`. It also happens when one machine is
    in the inventory under two names.
  check: ps -e -o pid,etime,comm | grep -E 'apt|dpkg|unattended|yum|dnf'
  where: on the failing host
  expect: It lists a package manager that is still running.
  fix: Let it finish, then rerun the playbook. Do not delete the lock file.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/issues/51663
    - https://github.com/ansible/ansible/issues/25414
    - https://github.com/ansible/ansible/blob/v2.17.7/lib/ansible/modules/apt.py
  examples:
    likely:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912 (unattended-upgr)"}
    reject:
      - |-
        TASK [Install packages] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Unable to locate package socat"}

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
  cause: >-
    Minimal images leave them out. If both are there, the downloaded file is not an archive, such as a proxy's error
    page.
  check: command -v tar unzip
  where: on the failing host
  expect: One of them is not listed.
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
        TASK [Unpacking archive] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Source '/tmp/a.tar.gz' does not exist"}
