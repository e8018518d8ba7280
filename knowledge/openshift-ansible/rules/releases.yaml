let:
  wanted_release: vars.openshift_release | string | replace('v', '')
rules:
  - id: deployment-type-missing
    when: [deployment is undefined, line is before('4.0') | unless_false]
    severity: error
    message: >-
      Set `openshift_deployment_type` (before 3.6, `deployment_type`) to `origin` or `openshift-enterprise`.
      The installer cannot run without it.
    variables: openshift_deployment_type
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/release-1.5/playbooks/byo/openshift-cluster/config.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          ansible_user=root
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.5.99-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          ansible_user=root
          [masters]
          m1
          [nodes]
          m1
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          ansible_user=root
          deployment_type=origin
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute

  - id: deployment-type-invalid
    when:
      - line is since('3.7') and installs_masters
      - deployment is string and deployment not in ['origin', 'openshift-enterprise']
      # The first builds of 3.7.0 still take three older types.
      - >-
        deployment not in ['online', 'enterprise', 'atomic-enterprise']
        or (line is not series('3.7.0') or run.build >= 127) | unless_false
    severity: error
    message: The deployment type must be `origin` or `openshift-enterprise`, and yours is {{ deployment }}.
    variables: openshift_deployment_type
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.126.6/roles/openshift_sanitize_inventory/vars/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_deployment_type=okd
        - |
          openshift-ansible-3.7.0-0.127.0
          [OSEv3:vars]
          openshift_deployment_type=enterprise
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_deployment_type={{ flavour }}
        - |
          openshift-ansible-3.7.0-0.126.6
          [OSEv3:vars]
          openshift_deployment_type=enterprise
        - |
          openshift-ansible-4.2.0-201908020219
          [OSEv3:vars]
          openshift_deployment_type=okd

  - id: deployment-types-differ
    when:
      - line is series('3.6', '3.7') and line is since('3.6.23') | unless_false
      - vars.deployment_type is defined and vars.openshift_deployment_type is defined
      - vars.deployment_type != vars.openshift_deployment_type
    severity: error
    message: This release refuses a `deployment_type` that differs from `openshift_deployment_type`. Keep only the second.
    variables: [deployment_type, openshift_deployment_type]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.7/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.6.23-1/roles/openshift_sanitize_inventory/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:vars]
          openshift_deployment_type=origin
          deployment_type=openshift-enterprise
      reject:
        - |
          openshift-ansible-3.7.23-1
          [OSEv3:vars]
          openshift_deployment_type=origin
          deployment_type=origin
        - |
          openshift-ansible-3.6.22-1
          [OSEv3:vars]
          openshift_deployment_type=origin
          deployment_type=openshift-enterprise

  - id: release-malformed
    when:
      - vars.openshift_release is defined and vars.openshift_release is not search('^v?\d+(\.\d+){1,3}$')
      - line is since('3.6.20') | unless_false and installs_masters
    severity: error
    message: The installer refuses {{ vars.openshift_release }} as `openshift_release`. It wants dotted numbers, such as `"3.11"`.
    variables: openshift_release
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.6.20-1/roles/openshift_sanitize_inventory/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_release=release-3.11
        - |
          [OSEv3:vars]
          openshift_release=latest
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_release=v3.11
        - |
          [OSEv3:vars]
          openshift_release=v1.5.0-rc.0
        - |
          openshift-ansible-3.6.19-1
          [OSEv3:vars]
          openshift_release=v3.6.0-alpha.1
        - |
          openshift-ansible-4.2.0-201908020219
          [OSEv3:vars]
          openshift_release=latest

  - id: release-read-as-number
    # With an older installer, 3.1 is the release that was meant.
    when: [vars.openshift_release == 3.1, line is since('3.6') | unless_false]
    severity: warning
    message: Ansible reads an unquoted `3.10` as the number 3.1. Write `openshift_release="3.10"`.
    variables: openshift_release
    explains: [{pattern: '((origin|openshift)\S*(-|:v)|You provided: )3\.1([^\d.]|$)'}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_sanitize_inventory/tasks/main.yml]
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          openshift_release=3.10
        - |
          [OSEv3:vars]
          openshift_release=3.10
      reject:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          openshift_release="3.10"
        - |
          [OSEv3:vars]
          openshift_release=3.1

  - id: package-version-without-dash
    when:
      - vars.openshift_pkg_version and vars.openshift_pkg_version is not search('^-')
      - sanity_checked and line is since('3.9.34', '3.10.28') and installs_masters
    severity: error
    message: >-
      `openshift_pkg_version` is appended to package names, so it must start with `-`. Yours is {{ vars.openshift_pkg_version }}.
    variables: openshift_pkg_version
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_pkg_version=3.11.0
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_pkg_version=-3.11.0
        - |
          openshift-ansible-4.2.0-201908020219
          [OSEv3:vars]
          openshift_pkg_version=4.2.0

  - id: image-tag-malformed
    when:
      - vars.openshift_image_tag and vars.openshift_image_tag != 'latest'
      - >-
        (deployment == 'origin' and vars.openshift_image_tag is not search('^v?\d+\.\d+'))
        or (deployment == 'openshift-enterprise' and vars.openshift_image_tag is not search('^v\d+(\.\d+)+(-\d+(\.\d+)*)?$'))
      - sanity_checked
      - line is since('3.6.16') | unless_false and installs_masters
    severity: error
    message: The installer refuses {{ vars.openshift_image_tag }} as `openshift_image_tag`. It wants a tag such as `v3.11.0`.
    variables: openshift_image_tag
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.6.16-1/roles/openshift_version/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_image_tag=stable
        - |
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_image_tag=stable
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_image_tag=v3.11.0
        - |
          openshift-ansible-3.5.99-1
          [OSEv3:vars]
          deployment_type=origin
          openshift_image_tag=stable
        - |
          openshift-ansible-4.2.0-201908020219
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_image_tag=stable

  - id: version-differs-from-release
    each: vars | named(['openshift_image_tag', 'openshift_pkg_version'])
    when:
      - line is series('3.10', '3.11')
      - wanted_release not in item.value | string
      - (line is not series('3.10.0') or run.build >= 22) | unless_false
    severity: error
    message: >-
      {{ item.name }} is {{ item.value }}, but it must contain your `openshift_release`, {{ wanted_release }}.
      Make them agree, or remove it.
    variables: ["{{ item.name }}", openshift_release]
    explains: [{message: must match same major version as openshift_release}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_version/tasks/first_master.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.22.0/roles/openshift_version/tasks/first_master.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_release=v3.11
          openshift_image_tag=v3.10.0
        - |
          openshift-ansible-3.10.0-0.22.0
          [OSEv3:vars]
          openshift_release=v3.10
          openshift_image_tag=latest
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_release=v3.11
          openshift_image_tag=v3.11.0
          openshift_pkg_version=-3.11.0
        - |
          openshift-ansible-3.10.0-0.21.0
          [OSEv3:vars]
          openshift_release=v3.10
          openshift_image_tag=latest

  - id: installer-differs-from-release
    when:
      - vars.openshift_release is defined and vars.openshift_release != 3.1
      - installer is since('3.6') and release is since('3.6')
      - installer is not series(release)
    severity: warning
    message: >-
      Your installer is {{ installer }} and the release is {{ release }}. Each release has its own `release-X.Y`
      branch of the installer: use the one that you are installing or upgrading to.
    variables: openshift_release
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/README.md]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_release=v3.9
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_release=v3.11

  - id: docker-too-old
    when:
      - line is series('3.10', '3.11')
      - vars.docker_version | string is before('1.13')
      - (line is not series('3.10.0') or run.build >= 29) | unless_false
      - not vars.openshift_use_crio_only | default(false, unknown=true) | bool
    severity: error
    message: This release needs Docker 1.13 or newer, and `docker_version` is {{ vars.docker_version }}.
    variables: docker_version
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/container_runtime/tasks/docker_sanity.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.28.0/roles/container_runtime/defaults/main.yml
      - https://github.com/openshift/openshift-ansible/blob/release-3.10/playbooks/container-runtime/private/config.yml
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          docker_version=1.12.6
        - |
          openshift-ansible-3.10.0-0.29.0
          [OSEv3:vars]
          docker_version=1.12.6
      reject:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          docker_version=1.13.1
        - |
          openshift-ansible-3.10.0-0.28.0
          [OSEv3:vars]
          docker_version=1.12.6
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          docker_version=1.12.6
          openshift_use_crio_only=true

  - id: registry-password-missing
    when:
      - line is series('3.11') and sanity_checked
      - vars.oreg_auth_password is undefined
      - vars.oreg_url is search('registry\.redhat\.io') or (vars.oreg_url is undefined and deployment == 'openshift-enterprise')
      - (line is not series('3.11.0') or run.build >= 6) | unless_false
    severity: error
    message: Images come from `registry.redhat.io`, so the installer requires `oreg_auth_user` and `oreg_auth_password`.
    variables: [oreg_auth_user, oreg_auth_password]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.0-0.6.0/roles/lib_utils/action_plugins/sanity_checks.py
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=openshift-enterprise
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.0-0.6.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=openshift-enterprise
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=openshift-enterprise
          oreg_auth_password=xxx
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.0-0.1.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=openshift-enterprise
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
