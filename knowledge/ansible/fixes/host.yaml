# Disks and systemd on the hosts.
- id: disk-full-on-host
  title: A file system on the host is full
  symptoms:
    - pattern: (Errno 28\]|write \S+:|write error:|mkdir.*:) No space left on device
    - message: No usable temporary directory found in
  confirmed_by: failure.message is search('No space left on device|No usable temporary directory')
  because: The failing task could not write a file.
  cause: Downloads, images and Ansible's own temporary files need room in `/tmp`, `/var` and the SSH user's home.
  check: df -h /tmp /var ~; df -i /tmp /var ~
  where: on the failing host
  expect: One of them is at or near 100%.
  fix: Free or add space on that file system, then rerun.
  evidence: source-verified
  sources:
    - https://github.com/ansible/ansible/issues/17215
    - https://github.com/ansible/ansible/issues/28569
  examples:
    likely:
      - |-
        TASK [Download item] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "[Errno 28] No space left on device"}
    reject:
      - 'inotify_add_watch /sys/fs/cgroup: no space left on device'

- id: systemd-state-unknown
  title: This Ansible cannot read the state of a systemd service
  symptoms:
    - message: Service is in unknown state
  applies: (ansible is before('2.9.16') or ansible is series('2.10')) | unless_false
  cause: A bug in older Ansible releases makes the service modules give up on some hosts.
  fix: Use Ansible 2.9.16 or later, or the newest patch release of your line.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/7128
  examples:
    reject:
      - |-
        TASK [Ensure the service is running] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Could not find the requested service kubelet: host"}
    match:
      - |-
        ansible 2.9.6
        TASK [Ensure the service is running] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Service is in unknown state"}
