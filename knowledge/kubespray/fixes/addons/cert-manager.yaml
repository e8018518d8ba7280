# cert-manager.
- id: cert-manager-issuer-applied-too-early
  title: cert-manager's webhook did not answer when Kubespray applied its `ClusterIssuer`
  symptoms:
    - task: Cert Manager | Apply ClusterIssuer manifest
      message:
        - failed calling webhook
        - connection refused
        - context deadline exceeded
        - retries left
  applies:
    - (installer is before('2.18')) | unless_false
    - not log is search('certificate is valid for')
  cause: >-
    The webhook's pod is reported ready some seconds before its service works, or the API server cannot reach it.
  fix: >-
    Rerun once the pods in `cert-manager` are ready, or use Kubespray v2.18.0 or later, which no longer creates that
    issuer. If the webhook never answers, check that the control plane nodes can reach pods on other nodes.
  fix_for:
    # A service that is not ready refuses the connection. Silence suggests that the traffic is lost.
    - when: ('context deadline exceeded' in log or 'i/o timeout' in log) and 'connection refused' not in log
      fix: >-
        Check that the control plane nodes can reach pods on other nodes, and rerun once the pods in `cert-manager` are
        ready. Kubespray v2.18.0 and later no longer create that issuer.
  evidence: reporter-confirmed
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/7085
    - https://github.com/kubernetes-sigs/kubespray/pull/7842
    - https://github.com/kubernetes-sigs/kubespray/pull/8064
  examples:
    match:
      - |-
        TASK [Cert Manager | Apply ClusterIssuer manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "failed calling webhook \"webhook.cert-manager.io\": connect: connection refused"}
    reject:
      - |-
        TASK [Cert Manager | Apply ClusterIssuer manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "failed calling webhook: x509: certificate is valid for cert-manager-webhook"}
    possible:
      - |-
        TASK [Cert Manager | Apply ClusterIssuer manifest] ***
        fatal: [n1]: FAILED! => {"msg": "failed calling webhook: context deadline exceeded"}

- id: cert-manager-namespace-not-in-certificate
  title: cert-manager's webhook certificate names only the default namespace
  symptoms:
    - task: Cert Manager | Apply ClusterIssuer manifest
      message: certificate is valid for cert-manager-webhook
      decisive: true
  applies: (installer is before('2.18')) | unless_false
  cause: >-
    `cert_manager_namespace` was changed, but these releases still issue the webhook's certificate for `cert-manager`.
  fix: >-
    Leave `cert_manager_namespace` at `cert-manager`, or use Kubespray v2.18.0 or later, which no longer has this task.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/6899
    - https://github.com/kubernetes-sigs/kubespray/pull/8064
  examples:
    likely:
      - |-
        TASK [Cert Manager | Apply ClusterIssuer manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "x509: certificate is valid for cert-manager-webhook, cert-manager-webhook.cert-manager, not cert-manager-webhook.kube-system.svc"}
    reject:
      - |-
        TASK [Cert Manager | Apply ClusterIssuer manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "connection refused"}

- id: cert-manager-manifest-misindented
  title: Kubespray writes an invalid cert-manager manifest when an internal CA is set
  symptoms:
    - task: Cert Manager | Apply manifests
      message:
        - error converting YAML to JSON
        - error validating data
  applies:
    - (installer is before('2.22')) | unless_false
    - (installer is since('2.18')) | unless_false
  confirmed_by: log is search('(?m)^ *.?cert_manager_trusted_internal_ca')
  cause: >-
    With `cert_manager_trusted_internal_ca`, the volume is written after the tolerations, affinity and DNS settings, at
    the wrong depth.
  fix: Use Kubespray v2.22.0 or later, or leave those other `cert_manager_*` settings unset.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/9921
    - https://github.com/kubernetes-sigs/kubespray/pull/9922
  examples:
    match:
      - |-
        TASK [Cert Manager | Apply manifests] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error parsing cert-manager.yml: error converting YAML to JSON"}
    reject:
      - |-
        Kubespray version: v2.24.0
        TASK [Cert Manager | Apply manifests] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "error converting YAML to JSON"}

- id: cert-manager-leader-election-forbidden
  title: cert-manager's leader election role is in the wrong namespace
  symptoms:
    - pattern: 'cert-manager-(controller|cainjector-leader-election)\S* is forbidden: User'
      decisive: true
  applies: (installer is since('2.17') and installer is before('2.18.2')) | unless_false
  cause: >-
    Kubespray 2.18.0 and 2.18.1 create the role in cert-manager's namespace, while the election takes place in
    `kube-system`.
  fix: Use Kubespray v2.18.2 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/8433
  examples:
    likely:
      - |-
        Kubespray version: v2.18.0
        leases.coordination.k8s.io "cert-manager-controller" is forbidden: User "system:serviceaccount:cert-manager:cert-manager" cannot get resource
    reject:
      - |-
        Kubespray version: v2.22.0
        leases.coordination.k8s.io "cert-manager-controller" is forbidden: User "system:serviceaccount:cert-manager:cert-manager" cannot get resource
