# The list of identity providers, OAuth, and the providers that have no file of their own.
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
  expect: The output shows `AllowAll` or `DenyAll`.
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

- id: openid-challenge-refused
  title: This installer refuses `challenge` for OpenID by mistake
  symptoms:
    - message: provider OpenIDIdentityProvider does not allow challenge authentication
      decisive: true
  applies: (installer is before('3.7.1')) | unless_false
  cause: The installer applies the rule for GitHub and Google to OpenID providers too.
  fix: Update to the head of your release branch (1.5 or later), or set `challenge` to `false`.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/pull/5828
  examples:
    likely:
      - |
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed provider OpenIDIdentityProvider does not allow challenge authentication"}
    reject:
      - |
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed provider GoogleIdentityProvider does not allow challenge authentication"}

- id: identity-provider-malformed
  title: The installer refuses an identity provider's settings
  symptoms:
    - pattern: >-
        failed (provider \w+ (missing required key|has unknown)|identity provider missing
        a|more than one provider configured|\w+ (attribute |claims )?for provider \w+ must be a)
      decisive: true
    - pattern: failed provider (LDAP|OpenID|GitHub|Google|Keystone|RequestHeader|BasicAuth)\w+ contains unknown keys
      decisive: true
    - pattern: failed provider (GitHub|Google)IdentityProvider does not allow challenge
      decisive: true
    - message:
        - failed unknown mapping method
        - identity providers must be a list of dictionaries
        - claim missing for provider
        - url missing for provider
      decisive: true
    - task: [Install httpd-tools if needed, Create the htpasswd file if needed, Ensure htpasswd directory exists]
      message: "'dict object' has no attribute 'kind'"
  cause: It checks each entry of `openshift_master_identity_providers`. The end of the error says what it objects to.
  fix: >-
    Make the variable a list of providers, each with a unique `name` and a `kind`, and correct that key
    against `inventory/hosts.example`. LDAP needs `url` and `attributes`, whose values are lists.
  fix_for:
    - when: >-
        'does not allow challenge' in log
      fix: >-
        Set `challenge` to `false` in that provider, and rerun.
    - when: >-
        'contains unknown keys' in log
      fix: >-
        Remove the keys that the error lists from that provider, or correct their spelling against
        `inventory/hosts.example`. Then rerun.
    - when: >-
        'unknown mapping method' in log
      fix: >-
        Set that provider's `mappingMethod` to `claim`, `add`, `generate` or `lookup`, and rerun.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/filter_plugins/openshift_master.py
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/inventory/hosts.example
    - https://github.com/openshift/openshift-ansible/issues/627
  examples:
    possible:
      - |
        TASK [openshift_master : Install httpd-tools if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check failed. The error was: 'dict object' has no attribute 'kind'"}
    explains:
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
  expect: The log names a missing `_openid_ca.crt`.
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
  expect: The output names a missing `_request_header_ca.crt`.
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

- id: oauth-grant-method-unknown
  title: '`openshift_master_oauth_grant_method` has a value that the installer does not know'
  symptoms:
    - message: Invalid OAuth grant method
      decisive: true
  cause: >-
    That variable says what happens when a client asks for access that the user has not yet granted.
  fix: Set it to `auto`, `prompt` or `deny`, or remove it. Then rerun.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/tasks/main.yml
  examples:
    explains:
      - |
        TASK [openshift_control_plane : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Invalid OAuth grant method: ask"}
    reject:
      - |
        TASK [openshift_control_plane : fail] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Node start failed."}

- id: identity-providers-read-as-text
  title: '`openshift_master_identity_providers` is not read as a list'
  symptoms:
    - message:
        - 'openshift_master_identity_providers;| not a list'
        - openshift_master_identity_providers;string indices must be integers
        - expects to filter on a list of identity providers
      decisive: true
    - task: [Install httpd-tools if needed, Create the htpasswd file if needed, Ensure htpasswd directory exists]
      message: "object' has no attribute 'kind'"
  # A `dict object` is a provider that was read properly and lacks the key.
  applies: >-
    "'dict object' has no attribute 'kind'" not in log
  confirmed_by: log is search('(unicode|str|UnsafeText) object. has no attribute .kind')
  because: A provider arrived as text.
  cause: Usually a misplaced quote or bracket has made Ansible keep the whole value as text.
  fix: >-
    Write it on one line, in square brackets, with straight quotes around every key and value, `'true'` included, and
    no comment after it. Or move it into a YAML file under `group_vars`.
  evidence: source-verified
  needs_confirmation: true
  sources:
    - https://github.com/openshift/openshift-ansible/commit/a3ecb16bc
    - https://github.com/openshift/openshift-ansible/issues/2513
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/action_plugins/sanity_checks.py
    - https://github.com/openshift/openshift-ansible/issues/9756
  examples:
    explains:
      - |
        TASK [openshift_control_plane : set_fact] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "|failed expects to filter on a list of identity providers"}
      - |
        TASK [Run variable sanity checks] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "last_checked_host: m1, last_checked_var: openshift_master_identity_providers;| not a list"}
      - |
        TASK [openshift_master : Install httpd-tools if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check failed. The error was: 'unicode object' has no attribute 'kind'"}
    reject:
      - |
        TASK [openshift_master : Install httpd-tools if needed] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The conditional check failed. The error was: 'dict object' has no attribute 'kind'"}
      - |
        TASK [Run variable sanity checks] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "last_checked_var: openshift_master_identity_providers;Found removed variables: openshift_hostname"}
