# Adding and replacing nodes.
- id: kubeadm-images-undefined-on-workers
  title: Your commit of master cannot run on workers alone
  symptoms:
    - message: "'kubeadm_images_raw' is undefined"
      decisive: true
  applies: (installer is before('2.25')) | unless_false
  instead_of: [tags-skip-needed-facts]
  cause: >-
    Between February and April 2024, master needed a control plane host in the same play to list the images. The change
    was reverted before the next release.
  fix: Check out a release tag, v2.25.0 or later, instead of that commit.
  evidence: maintainer-stated
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/11105
    - https://github.com/kubernetes-sigs/kubespray/issues/11125
    - https://github.com/kubernetes-sigs/kubespray/issues/10982
  examples:
    reject:
      - |-
        TASK [Download | Download files / images] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'download_defaults' is undefined"}
      - |-
        Kubespray version: v2.27.0
        TASK [Download | Download files / images] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'kubeadm_images_raw' is undefined"}
    likely:
      - |-
        TASK [Download | Download files / images] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'kubeadm_images_raw' is undefined"}

- id: limit-loses-fallback-addresses
  title: With `--limit`, Kubespray 2.26.0 has no address for the other hosts
  symptoms:
    - task: [Write nginx-proxy configuration, Write haproxy configuration]
      message: dict object has no attribute
  applies:
    - (installer is series('2.26') and installer is before('2.26.1')) | unless_false
    - (run.limit is defined) | unless_false
  cause: >-
    That release works out a default address only for hosts inside the limit, but the local API proxy lists every
    control plane node.
  fix: Set `ip` for every host in the inventory, or use Kubespray v2.26.1 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/11587
    - https://github.com/kubernetes-sigs/kubespray/pull/12063
  examples:
    reject:
      - |-
        TASK [Nginx-proxy | Write nginx-proxy configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Destination directory /etc/nginx does not exist"}
      - |-
        ansible-playbook -b cluster.yml
        TASK [Nginx-proxy | Write nginx-proxy configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'm2'"}
    match:
      - |-
        TASK [Nginx-proxy | Write nginx-proxy configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'm2'"}

- id: scale-lacks-uploaded-certificates
  title: Before 2.15, `scale.yml` cannot add a worker where kubeadm runs etcd
  symptoms:
    - message: has no attribute 'kubeadm_upload_cert'
  applies: (installer is before('2.15')) | unless_false
  confirmed_by: installer is before('2.15') and log is search('scale[.]ya?ml')
  cause: The worker looks for the certificate key among the first master's variables, where it was never stored.
  fix: Use Kubespray v2.15.0 or later, whose `scale.yml` uploads the certificates on the first master.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/6822
  examples:
    likely:
      - |-
        Kubespray version: v2.14.1
        ansible-playbook -b scale.yml
        TASK [Parse certificate key if not set] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'kubeadm_upload_cert'"}
    reject:
      - |-
        Kubespray version: v2.24.0
        TASK [Parse certificate key if not set] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'kubeadm_upload_cert'"}
