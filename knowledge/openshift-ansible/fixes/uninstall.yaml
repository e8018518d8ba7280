# Uninstalling a cluster.
- id: uninstall-docker-dir-busy
  title: The uninstall cannot remove a directory that is still in use
  symptoms:
    - pattern: 'Device or resource busy: \W*/var/lib/(docker|origin)'
  applies:
    - (failure.task is search('remove|delete|rm ')) | unless_false
    - (failure.task is not search('old docker location')) | unless_false
    - log is not search('upgrades/')
  confirmed_by: log is search('uninstall|Remove remaining files')
  cause: Docker is still running, or a pod's volume is still mounted under that path.
  where: on the affected host
  check: systemctl is-active docker; mount | grep -E '/var/lib/(docker|origin)'
  expect: Docker is active, or mounts are listed.
  fix: >-
    On that host, run `sudo systemctl stop docker` and unmount what `mount | grep /var/lib/origin` lists.
    Then rerun `playbooks/adhoc/uninstall.yml`.
  destructive: true
  warning: >-
    The uninstall erases the cluster's data, and can erase the contents of any volume that is still mounted
    there.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/7922
    - https://github.com/openshift/openshift-ansible/issues/1991
    - https://github.com/openshift/openshift-ansible/blob/release-3.9/playbooks/adhoc/uninstall.yml
  examples:
    likely:
      - |
        TASK [Remove remaining files] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "rmtree failed: [Errno 16] Device or resource busy: '/var/lib/docker/containers'"}
    reject:
      - |-
        I ran uninstall.yml first.
        TASK [Remove the old docker location] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Device or resource busy: '/var/lib/docker/containers'"}
      - |
        TASK [Remove remaining files] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "rmtree failed: [Errno 13] Permission denied"}
      - |
        ansible-playbook playbooks/byo/openshift-cluster/upgrades/docker/upgrade.yml
        TASK [Remove storage] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "rmtree failed: [Errno 16] Device or resource busy: '/var/lib/docker/containers'"}

- id: uninstall-leaves-dns-broken
  title: The uninstall left `/etc/resolv.conf` pointing at a dnsmasq that is gone
  symptoms:
    - message:
        - uninstall.yml
        - uninstall playbook
      pattern: breaks DNS|DNS (resolution )?(is |was )?(broken|fails|stop)|Could not resolve host
  applies: 'log is not search(''resolve host: \S+\.svc'')'
  cause: >-
    The install makes each node its own name server, and the uninstall does not restore the upstream servers.
  where: on the affected host
  check: cat /etc/resolv.conf
  expect: '`nameserver` is the host''s own address.'
  fix: >-
    Put your real DNS servers back in `/etc/resolv.conf` and in NetworkManager's connection, before you install
    again.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11803
  examples:
    match:
      - |
        After uninstall.yml, yum fails.
        TASK [Install packages] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not resolve host: mirror.example.test"}
    reject:
      - |
        TASK [Install packages] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Could not resolve host: mirror.example.test"}
      - |
        I ran uninstall.yml and tried again.
        TASK [Verify that TSB is running] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "curl: (6) Could not resolve host: apiserver.openshift-template-service-broker.svc"}

- id: uninstall-restarts-docker-too-early
  title: The uninstall restarts Docker while it is still set to use the removed SDN bridge
  symptoms:
    - task: restart docker
      message: [Job for docker.service failed, Error initializing network]
  applies:
    - "'uninstall' in log"
    - (line is before('3.4') or ansible is before('2.2') or 'lbr0' in log) | default(false, unknown=true)
  confirmed_by: "'lbr0' in log"
  cause: Installers before September 2016 delete the bridge `lbr0` but leave the settings that make Docker use it.
  where: on the affected host
  check: ls /etc/systemd/system/docker.service.d/docker-sdn-ovs.conf
  expect: The file is there.
  fix: >-
    Remove `/etc/systemd/system/docker.service.d/docker-sdn-ovs.conf`, run `sudo systemctl daemon-reload`, and rerun
    the uninstall from the head of your release branch.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/2315
    - https://github.com/openshift/openshift-ansible/commit/1a1bd866d
  examples:
    likely:
      - |
        The uninstall removes lbr0, and then this fails.
        TASK [restart docker] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Job for docker.service failed"}
    reject:
      - |
        openshift-ansible-3.9.30-1, uninstall.yml
        TASK [restart docker] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Job for docker.service failed"}
