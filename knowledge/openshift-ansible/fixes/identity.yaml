# Identity providers and logging in.
- id: ldap-insecure-given-a-ca
  title: The installer gives a CA file to an LDAP provider that has TLS turned off
  symptoms:
    - control-plane-down
    - message: Cannot specify a ca with insecure=true
  applies: >-
    ((installer is since('3.10.42') and installer is before('3.10.52')) or (installer is series('3.11') and
    installer is before('3.11.1'))) | unless_false
  confirmed_by:
    - installer is before('3.10.52', '3.11.1')
    - >-
      ldap_providers | selectattr('insecure', 'in', [true, 'true', 'True']) | first is defined or 'a ca with
      insecure=true' in log
  because: Your LDAP provider is `insecure`, and your installer has this bug.
  frequency: rare
  instead_of:
    - ldap-ca-with-insecure
  cause: >-
    Installers 3.10.42 to 3.10.51 add `ca` to every LDAP provider, and the API server refuses that together
    with `insecure`.
  where: on a master
  check: sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | grep insecure=true
  expect: It says that a `ca` cannot be specified.
  output_confirms:
    - message: Cannot specify a ca with
  fix: Update to the head of your release branch and rerun `deploy_cluster.yml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/ffb0633b886217448767a51ecf144d5acbd33cfa
    - https://github.com/openshift/openshift-ansible/commit/e70f4e7019124e5d7a3a3b138cc1d26db08e924c
  examples:
    likely:
      - |
        openshift-ansible-3.10.47-1
        provider.ca: Invalid value: "/etc/origin/master/corp_ldap_ca.crt": Cannot specify a ca with insecure=true
      - |
        openshift-ansible-3.10.47-1
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': 'true'}]
    reject:
      - |
        openshift-ansible-3.10.83-1
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': 'true'}]
      - 'provider.ca: Invalid value: "/etc/origin/master/corp_ldap_ca.crt": Cannot specify a ca with insecure=true'
    output_confirms:
      - 'provider.ca: Invalid value: "/etc/origin/master/corp_ldap_ca.crt": Cannot specify a ca with insecure=true'

- id: ldap-server-certificate-not-trusted
  title: The masters do not trust the LDAP server's certificate
  symptoms:
    - pattern: 'LDAP Result Code 200 .*x509: certificate signed by unknown authority'
      decisive: true
  cause: >-
    The API server checks it against the provider's CA file. It does not read `/etc/openldap/ldap.conf`, so
    `ldapsearch` can work while logins fail.
  disruption: This restarts the API on the masters.
  fix: >-
    Point `openshift_master_ldap_ca_file` at the CA that signed the LDAP server's certificate, and rerun `playbooks/openshift-master/config.yml`.
  fix_for:
    - when: release is before('3.10')
      fix: >-
        Put the CA that signed the LDAP server's certificate in the file that the provider's `ca` names on
        each master, and restart the master API.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/origin-web-console/issues/3090
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/main.yml
  examples:
    likely:
      - |
        Error authenticating "ann" with provider "corp": LDAP Result Code 200 "Network Error": x509: certificate signed by unknown authority
    reject:
      - |
        Error authenticating "ann" with provider "corp": LDAP Result Code 200 "Network Error": EOF

- id: no-identity-provider-set
  title: The inventory sets no identity provider
  symptoms:
    - pattern: >-
        Login failed \(401 Unauthorized\)|log ?in with any (user ?name|password)|any (user ?name and )?password
        (works|is accepted)
  applies: >-
    'openshift_master_identity_providers' not in log and 'identityProviders' not in log
  cause: >-
    Without one, OKD accepts any name and password, and the enterprise product refuses them all. `system:admin`
    has no password: it uses the certificate in `admin.kubeconfig`.
  where: on a master
  check: sudo grep -A8 identityProviders /etc/origin/master/master-config.yaml | grep kind
  expect: It shows `AllowAll` or `DenyAll`.
  output_confirms:
    - message:
        - 'kind: AllowAllPasswordIdentityProvider'
        - 'kind: DenyAllPasswordIdentityProvider'
  output_rules_out:
    - message:
        - 'kind: HTPasswdPasswordIdentityProvider'
        - 'kind: LDAPPasswordIdentityProvider'
        - 'kind: OpenIDIdentityProvider'
  disruption: This restarts the API on the masters.
  fix: >-
    Set `openshift_master_identity_providers`, as in `inventory/hosts.example`, and rerun the install playbook.
  evidence: source-verified
  sources:
    - https://github.com/openshift/origin/issues/11112
    - https://github.com/openshift/openshift-docs/pull/1038
    - https://github.com/openshift/origin/issues/5259
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/defaults/main.yml
  examples:
    match:
      - |
        TASK [Log in] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Login failed (401 Unauthorized)"}
    reject:
      - |
        TASK [Log in] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Login failed (401 Unauthorized)"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]
    output_confirms:
      - '      kind: DenyAllPasswordIdentityProvider'
    output_rules_out:
      - '      kind: HTPasswdPasswordIdentityProvider'

- id: htpasswd-file-rewritten
  title: The installer replaced the htpasswd file
  symptoms:
    - pattern: Login failed \(401 Unauthorized\)|htpasswd.{0,40}\b(overwritten|wiped|emptied|is empty)
  applies:
    - '''HTPasswdPasswordIdentityProvider'' in log'
    - not (vars.openshift_master_manage_htpasswd is search('^(false|no)$')) | default(false, true)
  cause: >-
    Each run writes `/etc/origin/master/htpasswd` from the inventory, which drops the users that were added
    by hand.
  where: on each master
  check: 'sudo cut -d: -f1 /etc/origin/master/htpasswd'
  expect: The user is missing on at least one master.
  fix: >-
    List the users in `openshift_master_htpasswd_users` and rerun. To keep the file yourself, on every master,
    set `openshift_master_manage_htpasswd=false`. Earlier versions are kept beside it as backups.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/htpass_provider.yml
  examples:
    match:
      - |
        TASK [Log in] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Login failed (401 Unauthorized)"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]
    reject:
      - |
        TASK [Log in] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Login failed (401 Unauthorized)"}

- id: htpasswd-passwords-not-hashed
  title: The passwords in `openshift_master_htpasswd_users` are not hashes
  symptoms:
    - pattern: 'Login failed \(401 Unauthorized\)|unexpected response: 500|Invalid login or password|(can.?t|cannot|unable to|not able to) log ?in'
  applies: log is search('(?m)^[^#\n]*openshift_master_htpasswd_users\s*[=:]') and log is not search('\$apr1\$|\$2[aby]\$|\{SHA\}')
  cause: The installer copies each value into the htpasswd file as it is, so a plain password never matches.
  where: on a master
  check: >-
    echo "plain passwords: $(sudo grep -cvE ':(\$|\{SHA\})|^\s*$' /etc/origin/master/htpasswd)"
  expect: It counts one line or more.
  output_confirms:
    - pattern: 'plain passwords: [1-9]'
  output_rules_out:
    - message: 'plain passwords: 0'
  fix: Make each hash with `htpasswd -n <user>`, put the part after the colon in the variable, and rerun the install playbook.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/3800
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/templates/htpasswd.j2
  examples:
    match:
      - |
        openshift_master_htpasswd_users={'dev': 'changeme'}
        Error from server: Internal error occurred: unexpected response: 500
    reject:
      - |
        openshift_master_htpasswd_users={'dev': '$apr1$xxxx$xxxx'}
        Login failed (401 Unauthorized)
    output_confirms:
      - 'plain passwords: 2'
    output_rules_out:
      - 'plain passwords: 0'

- id: control-plane-ldap-ca-missing
  title: The LDAP CA file never reaches the masters
  symptoms:
    - control-plane-down
    - pattern: _ldap_ca\.crt\W+(no such file|could not read)
  applies:
    - installer is since('3.10.42') | unless_false
    - log is not search('(?m)^[^#\n]*openshift_master_ldap_ca(_file)?\s*[=:]')
  confirmed_by: ldap_with_tls or log is search('_ldap_ca\.crt\W+(no such file|could not read)')
  because: >-
    Your LDAP provider uses TLS, but I see neither `openshift_master_ldap_ca_file` nor `openshift_master_ldap_ca`
    in your inventory.
  frequency: rare
  cause: The installer ignores the provider's `ca` value, so the API server exits on a missing file.
  where: on a master
  check: sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | grep -i ldap_ca
  expect: It should name a missing `_ldap_ca.crt`.
  output_confirms:
    - message: '_ldap_ca.crt: no such file'
  fix: |-
    Remove `ca` from the provider, add this to `[OSEv3:vars]`, then rerun `deploy_cluster.yml`. Removing `ca` alone is not enough.
    ```ini
    openshift_master_ldap_ca_file=<path to the CA certificate on the Ansible host>
    ```
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10933
    - https://github.com/openshift/openshift-ansible/issues/10671
    - https://github.com/openshift/openshift-ansible/pull/9731
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/main.yml
  examples:
    likely:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'ca': 'corp.crt', 'insecure': 'false'}]
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:children]
        masters
        nodes
        etcd
        [masters]
        m1.example.test
        [etcd]
        m1.example.test
        [nodes]
        m1.example.test
        [OSEv3:vars]
        openshift_deployment_type=origin
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': 'false'}]
        openshift_master_ldap_ca_file=/root/corp.crt
    output_confirms:
      - 'could not read file: stat /etc/origin/master/corp_ldap_ca.crt: no such file or directory'

- id: control-plane-openid-ca-missing
  title: The OpenID provider's CA file never reaches the masters
  symptoms:
    - control-plane-down
    - pattern: _openid_ca\.crt\W+(no such file|could not read)
      decisive: true
  applies:
    - installer is since('3.10.42') | unless_false
    - log is not search('(?m)^[^#\n]*openshift_master_openid_ca(_file)?\s*[=:]')
  confirmed_by: >-
    vars.openshift_master_identity_providers | selectattr('kind', 'eq', 'OpenIDIdentityProvider') | length
    > 0
  because: >-
    You have an OpenID provider, but I see neither `openshift_master_openid_ca_file` nor `openshift_master_openid_ca`
    in your inventory.
  frequency: rare
  cause: >-
    The installer always puts a CA path in an OpenID provider's configuration, even for a publicly trusted
    one, but writes the file only when given a CA.
  where: on a master
  check: sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | grep -i openid_ca
  expect: It should name a missing `_openid_ca.crt`.
  output_confirms:
    - message: '_openid_ca.crt: no such file'
  fix: >-
    Set `openshift_master_openid_ca_file` to a PEM file on the Ansible host that holds the CA of the provider's
    certificate, then rerun `deploy_cluster.yml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10602
    - https://github.com/openshift/openshift-ansible/issues/9988
    - https://github.com/openshift/openshift-ansible/issues/11643
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
  examples:
    likely:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'sso', 'kind': 'OpenIDIdentityProvider'}]
    reject:
      - |
        openshift-ansible-3.10.27-1
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'sso', 'kind': 'OpenIDIdentityProvider'}]
    output_confirms:
      - 'could not read file: stat /etc/origin/master/corp_openid_ca.crt: no such file or directory'

- id: htpasswd-filename-not-accepted
  title: From 3.10, the htpasswd provider takes no `filename`
  symptoms:
    - message: Please migrate your htpasswd files to /etc/origin/master/htpasswd
      decisive: true
    - pattern: HTPasswdPasswordIdentityProvider contains unknown keys file
      decisive: true
  frequency: common
  cause: The control plane pods can read only `/etc/origin/master/htpasswd`, so the path is fixed.
  fix: >-
    Remove the `filename` key from the provider in `openshift_master_identity_providers`. On an existing
    cluster, first move the file to `/etc/origin/master/htpasswd` and update `master-config.yaml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
    - https://github.com/openshift/openshift-docs/pull/13195
  examples:
    likely:
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed provider HTPasswdPasswordIdentityProvider contains unknown keys filename"}
    reject:
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed provider LDAPPasswordIdentityProvider contains unknown keys filter"}

- id: htpasswd-file-not-visible-to-api
  title: The API server cannot see the htpasswd file
  symptoms:
    - control-plane-down
    - pattern: 'could not read file: stat \S*passwd: no such file'
      decisive: true
  applies: (line is since('3.10')) | unless_false
  hinted_by: >-
    htpasswd_providers | selectattr('filename', 'search', '^/(root|home|etc/origin/[^/]+$)') | first is
    defined
  frequency: rare
  cause: From 3.10 the API server runs in a pod that sees `/etc/origin/master` but not the rest of the host.
  where: on a master
  check: sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | grep -i passwd
  expect: It names a missing file.
  output_confirms:
    - pattern: 'could not read file: stat \S*passwd'
  disruption: This restarts the API on the masters.
  fix: >-
    Keep the file at `/etc/origin/master/htpasswd` on every master, set that path in `master-config.yaml`,
    and run `master-restart api`.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/issues/9833
    - https://github.com/openshift/openshift-docs/issues/12351
    - https://github.com/openshift/openshift-docs/pull/13195
    - https://github.com/openshift/origin/issues/20704
  examples:
    likely:
      - |
        Invalid MasterConfig: could not read file: stat /etc/origin/openshift-passwd: no such file or directory
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
      - |
        openshift-ansible-3.7.44-1
        could not read file: stat /etc/origin/htpasswd: no such file or directory
      - 'container_linux.go: stat /etc/passwd: no such file or directory'
    output_confirms:
      - 'could not read file: stat /root/htpasswd: no such file or directory'

- id: identity-provider-malformed
  title: An identity provider's settings are not valid
  symptoms:
    - pattern: >-
        failed (provider \w+ (missing required key|has unknown|does not allow challenge)|identity provider missing
        a|more than one provider configured|\w+ (attribute |claims )?for provider \w+ must be a|expects to filter on a
        list of identity providers)
      decisive: true
    - pattern: failed provider (LDAP|OpenID|GitHub|Google|Keystone|RequestHeader|BasicAuth)\w+ contains unknown keys
      decisive: true
    - message:
        - failed unknown mapping method
        - identity providers must be a list of dictionaries
        - claim missing for provider
        - url missing for provider
      decisive: true
  cause: >-
    The installer checks each entry of `openshift_master_identity_providers`. The text after `failed` names
    the provider and the key at fault.
  fix: >-
    Make the variable a list of providers, each with a unique `name` and a `kind`, and correct that key
    against `inventory/hosts.example`. LDAP needs `url` and `attributes`, whose values are lists.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/inventory/hosts.example
    - https://github.com/openshift/openshift-ansible/issues/627
  examples:
    likely:
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed provider LDAPPasswordIdentityProvider missing required key url"}
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed token url missing for provider OpenIDIdentityProvider"}
    reject:
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed provider HTPasswdPasswordIdentityProvider contains unknown keys filename"}

- id: htpasswd-file-not-on-ansible-host
  title: The htpasswd file is not on the Ansible host
  symptoms:
    - pattern: 'could not locate file in lookup: \S*passwd|file_name \S*passwd\S* does not exist'
      decisive: true
  cause: '`openshift_master_htpasswd_file` is read on the machine that runs Ansible, not on the masters.'
  fix: >-
    Create the file there, where your user can read it, or give the users in `openshift_master_htpasswd_users`
    instead.
  evidence: maintainer-stated
  sources:
    - https://github.com/gshipley/installcentos/issues/96
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/defaults/main.yml
  examples:
    likely:
      - |
        TASK [openshift_control_plane : Create the htpasswd file if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "could not locate file in lookup: /etc/origin/master/htpasswd"}
    reject:
      - |
        TASK [openshift_control_plane : Create the htpasswd file if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "'list object' has no attribute 'items'"}

- id: htpasswd-users-not-a-mapping
  title: '`openshift_master_htpasswd_users` is not read as a mapping'
  symptoms:
    - task: Create the htpasswd file if needed
      pattern: has no attribute \W*(iter)?items
  cause: The template needs a mapping of names to hashes, and got a list or plain text.
  where: on the Ansible host
  check: grep -c "^openshift_master_htpasswd_users={'" <inventory>
  expect: The count is 0.
  fix: >-
    Write it on one line, with straight quotes, as `openshift_master_htpasswd_users={'<user>': '<hash>'}`.
    If you have not set it, set it to `{}`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/7316
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/templates/htpasswd.j2
  examples:
    match:
      - |
        TASK [openshift_control_plane : Create the htpasswd file if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'list object' has no attribute 'items'"}
    reject:
      - |
        TASK [openshift_control_plane : Create the htpasswd file if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "could not locate file in lookup: /root/htpasswd"}

- id: user-mapped-to-another-provider
  title: The user already belongs to another identity provider
  symptoms:
    - pattern: cannot be claimed by identity
      decisive: true
  cause: >-
    The name was first used to log in through another provider, often the default `allow_all`, and the `claim`
    mapping method does not share users.
  disruption: This restarts the API on the masters.
  fix: >-
    Set `'mappingMethod': 'add'` on the new provider, and restart the master API.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/origin/issues/6286
  examples:
    likely:
      - |
        Unable to authenticate password: user "admin" cannot be claimed by identity "htpasswd_auth:admin" because it is already mapped to [allow_all:admin]
    reject:
      - |
        Login failed (401 Unauthorized)

- id: ldap-ca-with-insecure
  title: An LDAP provider has a CA file although it is marked `insecure`
  symptoms:
    - control-plane-down
    - master-service-fails
    - message: Cannot specify a ca with insecure=true
      decisive: true
  confirmed_by: >-
    ldap_providers | selectattr('insecure', 'in', [true, 'true', 'True']) | selectattr('ca', 'search', '.') | first is
    defined
  because: Your LDAP provider has both `ca` and `insecure`.
  frequency: rare
  cause: '`insecure` turns TLS off, and the API server does not start if the provider also names a CA.'
  where: on a master
  check: sudo grep -E '^ +(ca|insecure):' /etc/origin/master/master-config.yaml
  expect: 'The provider has a `ca` and `insecure: true`.'
  output_confirms:
    - pattern: 'ca: \S*\w\S*\s+insecure: true'
  output_rules_out:
    - message: 'insecure: false'
  fix: >-
    Remove `ca` from the provider, or set `insecure` to `false` to use TLS, and rerun. Installers 3.10.42 to 3.10.51
    add `ca` themselves, so update those.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/e70f4e7019124e5d7a3a3b138cc1d26db08e924c
    - >-
      https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
  examples:
    likely:
      - 'provider.ca: Invalid value: "/etc/origin/master/corp_ldap_ca.crt": Cannot specify a ca with insecure=true'
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': 'true', 'ca': 'corp.crt'}]
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': 'true', 'ca': ''}]
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': 'true'}]
    output_confirms:
      - |-
        ca: corp.crt
        insecure: true
    output_rules_out:
      - |-
        ca: corp.crt
        insecure: false

- id: control-plane-request-header-ca-missing
  title: The request header provider's CA file never reaches the masters
  symptoms:
    - control-plane-down
    - message: '_request_header_ca.crt: no such file'
      decisive: true
  applies:
    - installer is since('3.10.42') | unless_false
    - log is not search('(?m)^[^#\n]*openshift_master_request_header_ca(_file)?\s*[=:]')
  confirmed_by: identity_providers | selectattr('kind', 'eq', 'RequestHeaderIdentityProvider') | length > 0
  because: >-
    You have a request header provider, but I see neither `openshift_master_request_header_ca_file` nor
    `openshift_master_request_header_ca` in your inventory.
  frequency: rare
  cause: >-
    The installer replaces the provider's `clientCA` with a path of its own, but writes that file only when given a
    CA.
  where: on a master
  check: sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | grep -i request_header_ca
  expect: It names a missing `_request_header_ca.crt`.
  output_confirms:
    - message: '_request_header_ca.crt: no such file'
  fix: >-
    Set `openshift_master_request_header_ca_file` to a PEM file on the Ansible host that holds the CA of your proxy's
    client certificate, then rerun `deploy_cluster.yml`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/78d6c021cb08af0b510c42725a511fe826dea930
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/main.yml
    - https://github.com/openshift/openshift-docs/pull/12998
  examples:
    likely:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'RequestHeaderIdentityProvider', 'headers': ['X-Remote-User'], 'clientCA': 'proxy.crt'}]
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_master_identity_providers=[{'name': 'corp', 'kind': 'RequestHeaderIdentityProvider', 'headers': ['X-Remote-User'], 'clientCA': 'proxy.crt'}]
        openshift_master_request_header_ca_file=/root/proxy.crt
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
    output_confirms:
      - 'could not read file: stat /etc/origin/master/corp_request_header_ca.crt: no such file or directory'

- id: htpasswd-file-malformed
  title: A line of the htpasswd file is not `user:hash`
  symptoms:
    - message: expects each line to be a colon separated string
      decisive: true
  cause: The installer reads `openshift_master_htpasswd_file` itself, and accepts only empty lines and `user:hash`.
  fix: Remove comments, lines of spaces and users without a hash from that file on the Ansible host, and rerun.
  evidence: source-verified
  sources:
    - >-
      https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
  examples:
    likely:
      - |
        TASK [openshift_control_plane : Create the htpasswd file if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "failed, expects each line to be a colon separated string representing the user and passwd"}
    reject:
      - |
        TASK [openshift_control_plane : Create the htpasswd file if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "could not locate file in lookup: /root/htpasswd"}

- id: oauth-grant-method-unknown
  title: '`openshift_master_oauth_grant_method` has a value that the installer does not know'
  symptoms:
    - message: Invalid OAuth grant method
      decisive: true
  cause: >-
    That variable says what happens when a client asks for access that the user has not yet granted.
  fix: Set it to `auto`, `prompt` or `deny`, or remove it. Then rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/main.yml
  examples:
    likely:
      - |
        TASK [openshift_control_plane : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Invalid OAuth grant method: ask"}
    reject:
      - |
        TASK [openshift_control_plane : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Node start failed."}
