# Adding and replacing nodes.
- id: kubeadm-images-undefined-on-workers
  title: Your commit of master cannot run on workers alone
  symptoms:
    - message: "'kubeadm_images_raw' is undefined"
      decisive: true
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
    likely:
      - |-
        TASK [Download | Download files / images] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "'kubeadm_images_raw' is undefined"}

- id: limit-loses-fallback-addresses
  title: With `--limit`, Kubespray 2.26.0 has no address for the other hosts
  symptoms:
    - task: [Write nginx-proxy configuration, Write haproxy configuration]
      message: dict object has no attribute
  applies: (installer is series('2.26')) | unless_false
  cause: >-
    It works out a default address only for hosts inside the limit, but the local API proxy lists every control plane
    node.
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
    match:
      - |-
        TASK [Nginx-proxy | Write nginx-proxy configuration] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'm2'"}
