rules:
  - id: htpasswd-filename
    each: htpasswd_providers
    # Even where the sanity check lets the key pass, the provider's own check refuses it.
    when:
      - line is series('3.10', '3.11') and item.filename is defined
      - (line is not series('3.10.0') or run.build >= 29) | unless_false
    severity: error
    message: >-
      From 3.10 the installer refuses `filename` in an htpasswd provider. Remove that key from
      `openshift_master_identity_providers`: the file is always `/etc/origin/master/htpasswd`.
    variables: openshift_master_identity_providers
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.26.0/roles/lib_utils/filter_plugins/openshift_master.py
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/users'}]
        - |
          openshift-ansible-3.10.0-0.47.0
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/users'}]
        - |
          openshift-ansible-3.10.0
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/users'}]
        - |
          OpenShift Origin 3.10
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/users'}]
      reject:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/users'}]
        - |
          openshift-ansible-3.10.0-0.26.0
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/users'}]

  - id: htpasswd-file
    each: htpasswd_providers
    when:
      - line is series('3.11') and sanity_checked
      - item.filename is undefined and (item.file is defined or item.fileName is defined or item.file_name is defined)
      - not vars.openshift_master_manage_htpasswd | bool
    severity: error
    message: >-
      The installer refuses a file path in an htpasswd provider. Remove that key from
      `openshift_master_identity_providers`: the file is always `/etc/origin/master/htpasswd`.
    variables: openshift_master_identity_providers
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider', 'file': '/etc/origin/users'}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'h', 'kind': 'HTPasswdPasswordIdentityProvider'}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute

  - id: provider-incomplete
    each: identity_providers
    when: [item.name is undefined or item.kind is undefined, installs_masters]
    severity: error
    message: Each entry of `openshift_master_identity_providers` needs a `name` and a `kind`.
    variables: openshift_master_identity_providers
    explains: [{message: [identity provider missing a name, identity provider missing a kind]}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'any'}]
        - |
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'any'}]
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'any', 'kind': 'AllowAllPasswordIdentityProvider'}]
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'any'}]

  - id: ldap-provider-incomplete
    each: ldap_providers
    when: ["['attributes', 'url'] | reject('in', item)", installs_masters]
    severity: error
    message: "Your LDAP provider lacks {{ ['attributes', 'url'] | reject('in', item) }}, which the installer requires."
    variables: openshift_master_identity_providers
    explains: [{message: missing required keys}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py]
    examples:
      match:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'uri': 'ldaps://l', 'attributes': {'id': ['dn']}}]
      reject:
        - |
          openshift-ansible-3.9.45-1
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:vars]
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider'}]

  - id: ldap-ca-not-given
    each: ldap_providers
    when:
      - line is since('3.10.42') and installs_masters and not item.insecure | bool
      - (line is not series('3.11.0') or run.build >= 25) | unless_false
      - vars.openshift_master_ldap_ca_file is undefined and vars.openshift_master_ldap_ca is undefined
    severity: warning
    message: >-
      Your LDAP provider uses TLS, and the API server will not start without its CA.
      Set `openshift_master_ldap_ca_file`: the installer ignores the provider's own `ca`.
    variables: openshift_master_ldap_ca_file
    explains: [control-plane-down]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.0-0.25.0/roles/lib_utils/filter_plugins/openshift_master.py
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.0-0.25.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]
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
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]
          openshift_master_ldap_ca_file=ca.crt
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-3.11.0-0.24.0
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_identity_providers=[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one

  - id: master-ca-incomplete
    when:
      - vars.openshift_master_ca_certificate is mapping and installs_masters
      # Older installers do not know the variable. The 3.3.1.N tags are later than 3.3.10.
      - (line is since('3.2.21', '3.3.10') or line is series('3.3.1')) | unless_false
      - "['certfile', 'keyfile'] | reject('in', vars.openshift_master_ca_certificate)"
    severity: error
    message: >-
      `openshift_master_ca_certificate` needs both a `certfile` and a `keyfile`.
    variables: openshift_master_ca_certificate
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_ca/tasks/main.yml
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.2.21-1/roles/openshift_ca/tasks/main.yml
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_master_ca_certificate={'certfile': 'ca.crt'}
        - |
          [OSEv3:vars]
          openshift_master_ca_certificate={'certfile': 'ca.crt'}
        - |
          OpenShift Origin 1.4
          [OSEv3:vars]
          openshift_master_ca_certificate={'certfile': 'ca.crt'}
      reject:
        - |
          openshift-ansible-3.11.43-1
          [OSEv3:vars]
          openshift_master_ca_certificate={'certfile': 'ca.crt', 'keyfile': 'ca.key'}
        - |
          openshift-ansible-3.2.20-1
          [OSEv3:vars]
          openshift_master_ca_certificate={'certfile': 'ca.crt'}
        - |
          openshift-ansible-4.1.24-201911080309
          [OSEv3:vars]
          openshift_master_ca_certificate={'certfile': 'ca.crt'}

  - id: named-certificates-without-ca
    when:
      - line is since('3.11.319') and line is before('4.0')
      - vars.openshift_master_named_certificates | first is mapping
      - not vars.openshift_master_named_certificates | selectattr('cafile', 'defined')
      - not vars.openshift_named_certificate_omit_cafile | bool
    severity: error
    message: >-
      No entry of `openshift_master_named_certificates` has a `cafile`. Add one, or set
      `openshift_named_certificate_omit_cafile=true` for a publicly trusted certificate.
    variables: openshift_master_named_certificates
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.11/playbooks/init/validate_cert_params.yml]
    examples:
      match:
        - |
          openshift-ansible-3.11.400-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_named_certificates=[{'certfile': 'a.crt'}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
      reject:
        - |
          openshift-ansible-3.11.400-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_named_certificates=[{'certfile': 'a.crt', 'cafile': 'ca.crt'}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-master-infra
          n1 openshift_node_group_name=node-config-compute
        - |
          openshift-ansible-4.0.14-1
          [OSEv3:children]
          masters
          nodes
          [OSEv3:vars]
          openshift_deployment_type=origin
          openshift_master_named_certificates=[{'certfile': 'a.crt'}]
          [masters]
          m1
          [nodes]
          m1 openshift_node_group_name=node-config-all-in-one
