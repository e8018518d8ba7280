data:
  # ansible-core from `first` up to, and without, `until`; and the oldest Kubernetes.
  supported:
    - {line: "2.20", first: "2.11", until: "2.13", kubernetes: "1.22"}
    - {line: "2.21", first: "2.11", until: "2.13", kubernetes: "1.23"}
    - {line: "2.22", first: "2.11", until: "2.13", kubernetes: "1.24"}
    - {line: "2.23", first: "2.14", until: "2.15", kubernetes: "1.25"}
    - {line: "2.24", first: "2.15.5", until: "2.17", kubernetes: "1.26"}
    - {line: "2.25", first: "2.16.4", until: "2.17", kubernetes: "1.27"}
    - {line: "2.26", first: "2.16.4", until: "2.17", kubernetes: "1.28"}
    - {line: "2.27", first: "2.16.4", until: "2.17", kubernetes: "1.29"}
    - {line: "2.28", first: "2.16.4", until: "2.17", kubernetes: "1.30"}
    - {line: "2.29", first: "2.17.3", until: "2.18", kubernetes: "1.31"}
    - {line: "2.30", first: "2.17.3", until: "2.18", kubernetes: "1.32"}
    - {line: "2.31", first: "2.18", until: "2.19", kubernetes: "1.33"}
rules:
  - id: ansible-outside-range
    each: data.supported
    when:
      - installer is series(item.line)
      - ansible is series('2') and (ansible is before(item.first) or ansible is since(item.until))
      # Reporters often run a virtualenv's Ansible and paste the system's: a later failing task shows that it passed.
      - failure.task | default('Ansible version', unknown=true) is search('ansible.version')
      # Master has moved on to another range as few as 24 commits after a tag.
      - run.commits_ahead < 24
    severity: error
    message: >-
      Kubespray {{ item.line }} needs ansible-core from {{ item.first }} and below {{ item.until }}, and you run {{ ansible }}.
      Run `pip install -r requirements.txt` in a fresh virtualenv.
    explains: [{message: Ansible must be between}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/playbooks/ansible_version.yml
      - https://github.com/kubernetes-sigs/kubespray/commit/d3c3ccd16
      - https://github.com/kubernetes-sigs/kubespray/commit/cc05dd4d1
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ansible [core 2.17.1]
        - |
          Kubespray version: v2.24.0
          ansible [core 2.15.4]
        - |
          Kubespray version: v2.30.0-17-g0e46cf410
          ansible [core 2.18.1]
      reject:
        - |
          Kubespray version: v2.27.0
          ansible [core 2.16.14]
        - |
          Kubespray version: v2.30.0-24-gcc05dd4d1
          ansible [core 2.18.1]
        - |
          Kubespray version: v2.28.0-69-gd3c3ccd16
          ansible [core 2.17.3]
        - |
          Kubespray version: v2.23.0-759-g9ec9b3a20
          ansible [core 2.16.14]

  - id: kubernetes-too-old
    each: data.supported
    when: [installer is series(item.line), vars.kube_version | string is before(item.kubernetes), asserted]
    severity: error
    # Master raises the minimum soon after a tag, so the message does not say which versions are accepted.
    message: From {{ item.line }} on, Kubespray refuses Kubernetes older than {{ item.kubernetes }}, and `kube_version` is {{ vars.kube_version }}.
    variables: kube_version
    explains: [{task: Stop if unsupported version of Kubernetes}]
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/commit/b104bb7a5
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_version: v1.28.6
          ```
        - |
          Kubespray version: v2.27.0-13-gb104bb7a5
          ```yaml
          kube_version: v1.28.6
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_version: v1.29.0
          ```

  - id: version-with-leading-v
    each: vars | named(['kube_version', 'etcd_version', 'calico_version', 'cilium_version', 'helm_version'])
    when: [installer is since('2.28'), item.value is search('^v\d')]
    severity: error
    message: From 2.28, versions have no leading `v`. Write {{ item.name }} as {{ item.value | replace('v', '') }}.
    variables: "{{ item.name }}"
    explains: [{message: All version string used in kubespray have been normalized}]
    sources: [https://github.com/kubernetes-sigs/kubespray/blob/v2.28.0/roles/validate_inventory/tasks/main.yml]
    examples:
      match:
        - |
          Kubespray version: v2.28.0
          ```yaml
          kube_version: v1.32.5
          ```
      reject:
        - |
          Kubespray version: v2.28.0
          ```yaml
          kube_version: 1.32.5
          ```

  - id: kube-version-without-v
    when:
      - installer is series('2') and installer is before('2.28')
      - vars.kube_version is search('^\d+\.\d+\.\d+')
      # Master dropped the `v` at v2.27.0-105.
      - installer is before('2.27') or run.commits_ahead < 105
    severity: warning
    message: Before 2.28, `kube_version` needs a leading `v`, and yours is {{ vars.kube_version }}.
    variables: kube_version
    sources:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.27.0/roles/kubespray-defaults/defaults/main/checksums.yml
      - https://github.com/kubernetes-sigs/kubespray/commit/977e41ac5
    examples:
      match:
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_version: 1.31.4
          ```
        - |
          Kubespray version: v2.27.0-13-gb104bb7a5
          ```yaml
          kube_version: 1.31.4
          ```
      reject:
        - |
          Kubespray version: v2.27.0
          ```yaml
          kube_version: v1.31.4
          ```
        - |
          Kubespray version: v2.27.0-234-g7db2aa1cb
          ```yaml
          kube_version: 1.32.0
          ```
        - |
          Kubespray version: v2.23.0-993-g7db2aa1cb
          ```yaml
          kube_version: 1.32.0
          ```
