# Certificates that the installer makes for the masters, and who trusts them.
- id: later-masters-get-no-certificate
  title: This installer makes no server certificate for the masters after the first
  symptoms:
    - message: 'stat /etc/origin/master/master.server.crt: no such file or directory'
  applies:
    - (groups.masters | length > 1) | unless_false
    - (line is since('3.5') and line is before('3.7')) | unless_false
    - (installer is not since('3.5.102', '3.6.66')) | unless_false
  confirmed_by: installer is since('3.6.53') and installer is before('3.6.66')
  cause: >-
    For a week in May 2017, and briefly on `release-1.5` that July, the task that signs them was skipped for every
    master.
  fix: Update to the head of your release branch, and rerun the install.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/97f186178
    - https://github.com/openshift/openshift-ansible/issues/4159
    - https://github.com/openshift/openshift-ansible/pull/4817
  examples:
    likely:
      - |
        openshift-ansible-3.6.60-1
        Invalid MasterConfig /etc/origin/master/master-config.yaml
        servingInfo.certFile: Invalid value: could not read file: stat /etc/origin/master/master.server.crt: no such file or directory
    possible:
      - |
        Invalid MasterConfig /etc/origin/master/master-config.yaml
        servingInfo.certFile: Invalid value: could not read file: stat /etc/origin/master/master.server.crt: no such file or directory
    reject:
      - |
        openshift-ansible-3.9.30-1
        Invalid MasterConfig /etc/origin/master/master-config.yaml
        servingInfo.certFile: Invalid value: could not read file: stat /etc/origin/master/master.server.crt: no such file or directory

- id: login-proxy-distrusts-master
  title: The login proxy does not trust the certificate on the master's public name
  symptoms:
    - message: error redeeming code
      pattern: 'oauth/token: +x509: certificate signed by unknown'
      decisive: true
  cause: >-
    Grafana, Prometheus and Kibana finish each login by calling that name. Your own certificate there lacks its
    intermediates, or comes from a CA that the pod does not know.
  check: openssl s_client -connect PUBLIC_NAME:8443 -servername PUBLIC_NAME </dev/null | grep -E " [si]:"
  where: on a node
  expect: The chain is incomplete, or ends at a private CA.
  fix: >-
    Serve the full chain, in the named certificate's `certfile` or on your load balancer. Name a private CA as
    `cafile` in `openshift_master_named_certificates`, so that it joins the cluster's CA bundle, and redeploy the
    certificates. Then delete the proxy's pod.
  disruption: Redeploying certificates restarts the masters.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/oauth-proxy/issues/56
    - https://github.com/openshift/openshift-ansible/issues/10434
    - https://github.com/openshift/openshift-ansible/pull/2049
  examples:
    likely:
      - >-
        oauthproxy.go:582: error redeeming code (client:10.128.0.1:53068): Post
        https://okd.example.test:8443/oauth/token: x509: certificate signed by unknown authority
    reject:
      - >-
        oauthproxy.go:582: error redeeming code (client:10.128.0.1:53068): Post
        https://okd.example.test:8443/oauth/token: dial tcp 192.0.2.1:8443: connect: connection timed out

- id: named-certificate-not-added-by-redeploy
  title: Redeploying certificates does not add a named certificate to the master's configuration
  symptoms:
    - message:
        - does not configure namedCertificates
        - namedCertificates is not updated
        - not updated with the namedCertificates
        - not get updated with the namedCertificates
        - namedCertificates is missing
        - named certificate is not used
        - named certificate is not applied
  applies:
    - log is search('redeploy')
    # On 3.6 this setting is the whole fix.
    - >-
      (not (line is series('3.6') and vars.openshift_master_overwrite_named_certificates | default(false) | bool))
      | unless_false
  cause: >-
    On 3.6 the playbook adds one only if it may overwrite the named certificates. Later playbooks only copy the files.
  check: sudo grep -A5 namedCertificates /etc/origin/master/master-config.yaml
  where: on a master
  expect: Your certificate is not listed.
  fix: >-
    Set `openshift_master_overwrite_named_certificates=true` and run `playbooks/openshift-master/config.yml`, which
    writes `master-config.yaml` again.
  fix_for:
    - when: line is series('3.6')
      fix: Set `openshift_master_overwrite_named_certificates=true`, and redeploy the certificates again.
  disruption: The masters restart, and rewriting `master-config.yaml` drops any changes that you made to it by hand.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/6244
    - https://github.com/openshift/openshift-ansible/commit/8e91ce82b
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/templates/master.yaml.v1.j2
  examples:
    match:
      - I ran redeploy-certificates.yml, but my named certificate is not used.
    reject:
      - |
        openshift-ansible-3.6.173.0.96-1
        I ran redeploy-certificates.yml, but my named certificate is not used.
        [OSEv3:vars]
        openshift_master_overwrite_named_certificates=true
      - On a new install my named certificate is not used.

- id: renew-only-named-certificates
  title: Only later 3.11 installers can renew the named certificates alone
  symptoms:
    - message:
        - redeploy only named certificates
        - renew only named certificates
        - update only named certificates
        - redeploy named certificates only
      decisive: true
  applies: log is not search('FAILED!|ERROR!|fatal:')
  cause: The usual redeploy playbook also replaces the masters' internal certificates.
  fix: >-
    From 3.11.302, run `playbooks/openshift-master/redeploy-named-certificates.yml`. Before that, replace the files in
    `/etc/origin/master/named_certificates` on each master, under the same names, and restart the API.
  disruption: The API restarts on each master.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/9690624a0
    - https://github.com/openshift/openshift-ansible/issues/10318
  examples:
    likely:
      - How can I renew only the named certificate?
    reject:
      - How can I renew the etcd certificates?
      - |
        I tried to redeploy only the named certificates.
        TASK [Restart master API] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Job failed"}
