# Docker.
- id: docker-daemon-json-conflicts
  title: '`/etc/docker/daemon.json` repeats an option that Kubespray passes as a flag'
  symptoms:
    - message: the following directives are specified both as a flag and in the configuration file
      decisive: true
    - runtime-not-starting
  applies: not log is search('service (containerd|crio)|(containerd|crio)[.]service failed|wait for containerd')
  frequency: common
  cause: Docker refuses to start when an option is set in both places. The file usually comes from an earlier install.
  check: sudo journalctl -u docker -n 100 | grep 'specified both'
  where: on the failing node
  expect: It names the option.
  output_confirms:
    - pattern: 'specified both as a flag and in the configuration file'
  fix: >-
    Remove that option from `daemon.json`, and set it through Kubespray's variables, such as `docker_storage_options`
    or `docker_options`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/1473
    - https://github.com/NVIDIA/deepops/pull/456
  examples:
    likely:
      - 'unable to configure the Docker daemon with file /etc/docker/daemon.json: the following directives are specified both as a flag and in the configuration file: bip'
    reject:
      - |-
        TASK [Containerd | restart containerd] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Unable to restart service containerd: Job for containerd.service failed"}
    output_confirms:
      - |-
        dockerd[812]: the following directives are specified both as a flag and in the configuration file: bip

- id: dockerproject-repository-gone
  title: Kubespray still uses Docker's old repository, which has shut down
  symptoms:
    - pattern: (yum|apt)\.dockerproject\.org.*(404|403|Not Found|Forbidden|resolve|Errno|not signed)
      decisive: true
  cause: '`dockerproject.org` closed in 2020, and releases up to 2.12 add it to the nodes.'
  fix: >-
    Use Kubespray 2.13 or later, and remove that repository from `/etc/yum.repos.d` or `/etc/apt/sources.list.d` on
    the nodes.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/5638
    - https://github.com/kubernetes-sigs/kubespray/issues/2957
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.13.0/roles/container-engine/docker/templates/rh_docker.repo.j2
  examples:
    likely:
      - |-
        TASK [Install packages requirements] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "https://yum.dockerproject.org/repo/main/centos/7/repodata/repomd.xml: [Errno 14] HTTPS Error 404 - Not Found"}
    reject:
      - |-
        TASK [Install packages requirements] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "https://download.docker.com/linux/centos/7/repodata/repomd.xml: [Errno 14] HTTPS Error 404"}

- id: docker-conflicts-with-podman
  title: Podman's packages conflict with Docker's
  symptoms:
    - pattern: containerd\.io\S* (conflicts with|obsoletes) runc
      decisive: true
  cause: >-
    A full install of RHEL 8 or a rebuild brings `podman` and `runc`, which `containerd.io` cannot be installed beside.
  disruption: Removing these packages stops any containers that Podman runs.
  fix: Run `sudo dnf remove podman buildah runc` on the nodes, or start from a minimal install, and rerun.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/7289
    - https://github.com/kubernetes-sigs/kubespray/pull/8016
  examples:
    likely:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "package containerd.io-1.4.9-3.1.el8.x86_64 conflicts with runc provided by runc-1.0.0"}
    reject:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "No package docker-ce available."}

- id: docker-newer-already-installed
  title: A newer Docker is installed than the one Kubespray pins
  symptoms:
    - task: [ensure docker packages are installed, ensure containerd packages are installed]
      message: Packages were downgraded and -y was used without --allow-downgrades
      decisive: true
    - task: [ensure docker packages are installed, ensure containerd packages are installed]
      message: Held packages were changed
  cause: >-
    The node came with its own Docker or `containerd.io`, or an OS update raised it, and APT will not change it back
    unattended.
  check: dpkg -l docker-ce docker-ce-cli containerd.io; apt-mark showhold
  where: on the failing node
  expect: The versions differ from those in the error.
  disruption: Removing or changing the Docker packages stops every container on that node.
  fix: >-
    Set `docker_version` and `docker_containerd_version` (`containerd_version` before 2.18) to what is installed, if
    your release lists them. On a new node, remove those packages and let Kubespray install its own.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/7968
    - https://github.com/kubernetes-sigs/kubespray/issues/7276
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md
  examples:
    match:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Held packages were changed and -y was used without --allow-change-held-packages."}
    likely:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Packages were downgraded and -y was used without --allow-downgrades."}
    reject:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Version '17.03.2' for 'docker-ce' was not found"}

- id: docker-client-newer-than-daemon
  title: The Docker client is too new for the daemon
  symptoms:
    - pattern: client version 1\.\d+ is too new\. Maximum supported API version
  confirmed_by: log is search('client version 1[.]40 is too new. Maximum supported API version is 1[.]3')
  because: A 19.03 client is calling an older daemon.
  cause: Kubespray before 2.13.1 pins `docker-ce` but not `docker-ce-cli`, so the newest client gets installed.
  check: sudo docker version
  where: on the failing node
  expect: The client is newer than the server.
  fix: >-
    Downgrade `docker-ce-cli` on the nodes to the daemon's version, or update Kubespray to 2.13.1 or later, which pins
    both.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/6160
    - https://github.com/kubernetes-sigs/kubespray/pull/6163
    - https://github.com/kubernetes-sigs/kubespray/pull/6179
  examples:
    likely:
      - |
        TASK [download : download_container | Download image if required] ***
        fatal: [node1]: FAILED! => {"msg": "non-zero return code", "stderr": "Error response from daemon: client version 1.40 is too new. Maximum supported API version is 1.39"}
    reject:
      - |
        TASK [download : download_container | Download image if required] ***
        fatal: [node1]: FAILED! => {"msg": "non-zero return code", "stderr": "Error response from daemon: client version 1.24 is too old. Minimum supported API version is 1.39"}

- id: docker-version-not-in-repository
  title: Docker's repository lacks the pinned version for this OS
  symptoms:
    - pattern: Version\W+\S+\W+for\W+(docker-ce|containerd\.io)\S*\W+was not found
      decisive: true
    - pattern: No package (matching\W+)?(docker-ce|docker-engine|containerd\.io)|no available installation candidate for (docker-ce|containerd\.io)
    - task: ensure docker packages are installed
      message: [no installation candidate, No match for argument, Unable to locate package]
  frequency: common
  instead_of: [package-not-in-repositories]
  cause: >-
    Each Kubespray release pins exact Docker packages, which were never built for later OS releases or for every
    architecture.
  check: apt-cache madison docker-ce || yum --enablerepo=docker-ce list --showduplicates docker-ce
  where: on the failing node
  expect: The version in the error is not listed.
  fix: >-
    Set `docker_version` to a version that the check lists and your Kubespray knows, or use a Kubespray release that
    supports this OS.
  evidence: reporter-confirmed
  fix_for:
    - when: failure.message is search('(for|matching|package)\W+containerd[.]io')
      fix: >-
        Set `docker_containerd_version`, or `containerd_version` in releases that lack it, to a version that the
        repository lists for `containerd.io` and your Kubespray knows. On Ubuntu 24.04 the package's version may have a
        suffix that `roles/container-engine/docker/vars/ubuntu.yml` lacks.
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/3424
    - https://github.com/kubernetes-sigs/kubespray/issues/3976
    - https://github.com/kubernetes-sigs/kubespray/issues/3023
    - https://github.com/kubernetes-sigs/kubespray/issues/9008
    - https://github.com/kubernetes-sigs/kubespray/issues/13276
  examples:
    likely:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Version '17.03.2~ce-0~ubuntu-xenial' for 'docker-ce' was not found"}
    reject:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "E: Sub-process /usr/bin/dpkg returned an error code (1)"}
      - |-
        TASK [Install packages requirements] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "No package matching 'socat' is available"}

- id: docker-needs-container-selinux
  title: No enabled repository provides `container-selinux`
  symptoms:
    - pattern: 'Requires: container-selinux|nothing provides container-selinux|No package matching\W+container-selinux'
      decisive: true
    - pattern: mirror\.centos\.org/centos/7Server/extras
  cause: Docker's packages need it. On RHEL 7 it is in the Extras repository, which is off by default.
  fix: >-
    Enable the repository that has it, until `sudo yum install container-selinux` works. On RHEL 7, run `sudo
    subscription-manager repos --enable=rhel-7-server-extras-rpms` or your cloud's equivalent; on Amazon Linux 2,
    `sudo amazon-linux-extras enable selinux-ng`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/3649
    - https://github.com/kubernetes-sigs/kubespray/issues/5437
    - https://github.com/kubernetes-sigs/kubespray/blob/v2.21.0/roles/bootstrap-os/tasks/bootstrap-redhat.yml
    - https://github.com/kubernetes-sigs/kubespray/pull/11182
  examples:
    likely:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Error: Package: docker-ce-18.06.1.ce-3.el7.x86_64 Requires: container-selinux >= 2.9"}
    reject:
      - |-
        TASK [ensure docker packages are installed] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Requires: libltdl.so.7"}
