# Volume provisioners and CSI drivers.
- id: local-path-provisioner-newer-than-manifests
  title: The local path provisioner is newer than Kubespray's manifests for it
  symptoms:
    - message: invalid empty flag helper-pod-file
      decisive: true
  applies: (installer is before('2.16')) | unless_false
  cause: >-
    Newer images read a helper pod's template from their ConfigMap. Kubespray's older manifests lack it, or the right to
    read it.
  fix: 'Use Kubespray v2.16.0 or later, or set `local_path_provisioner_image_tag: v0.0.14`.'
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/7321
    - https://github.com/kubernetes-sigs/kubespray/pull/7323
    - https://github.com/kubernetes-sigs/kubespray/issues/7237
  examples:
    likely:
      - 'Error starting daemon: invalid empty flag helper-pod-file and it also does not exist at ConfigMap local-path-storage/local-path-config'
    reject:
      - |-
        Kubespray version: v2.20.0
        Error starting daemon: invalid empty flag helper-pod-file and it also does not exist at ConfigMap local-path-storage/local-path-config

- id: local-path-helper-pod-invalid
  title: Kubespray writes an invalid helper pod for the local path provisioner
  symptoms:
    - pattern: '(?i)helper.?pod.*(error converting YAML|mapping values are not allowed)|image: busybox +imagePullPolicy'
      decisive: true
  applies: (installer is before('2.23')) | unless_false
  cause: The template loses the line break between `image` and `imagePullPolicy`.
  fix: >-
    Use Kubespray v2.23.0 or later, or put the line break back in the `local-path-config` ConfigMap and restart the
    provisioner.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/10237
  examples:
    likely:
      - 'failed to unmarshal the helper pod: error converting YAML to JSON: yaml: line 8: mapping values are not allowed in this context'
    reject:
      - |-
        Kubespray version: v2.25.0
        failed to unmarshal the helper pod: error converting YAML to JSON: yaml: line 8: mapping values are not allowed in this context

- id: cinder-snapshot-class-old-api
  title: Kubespray writes Cinder's snapshot class for an API that is no longer served
  symptoms:
    - message: no matches for kind "VolumeSnapshotClass" in version "snapshot.storage.k8s.io/v1beta1"
      decisive: true
  applies:
    # Earlier releases install a CRD that still serves this version.
    - (installer is since('2.29') and installer is before('2.31')) | unless_false
    - (ansible is since('2.16')) | unless_false
    - log is search('cinder')
  cause: In 2.29 and 2.30 the template uses `snapshot.storage.k8s.io/v1beta1`, which their CRD has turned off.
  fix: Use Kubespray v2.31.0 or later, or change the version to `v1` in `cinder-csi-snapshot-class.yml.j2`.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/12775
    - https://github.com/kubernetes-sigs/kubespray/pull/12308
  examples:
    likely:
      - |-
        TASK [Kubernetes Snapshots | Add Cinder CSI Snapshot Class] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "no matches for kind \"VolumeSnapshotClass\" in version \"snapshot.storage.k8s.io/v1beta1\""}
    reject:
      - |-
        ansible 2.9.6
        TASK [Kubernetes Snapshots | Add Cinder CSI Snapshot Class] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "no matches for kind \"VolumeSnapshotClass\" in version \"snapshot.storage.k8s.io/v1beta1\""}
      - |-
        Kubespray version: v2.24.0
        TASK [Kubernetes Snapshots | Add Cinder CSI Snapshot Class] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "no matches for kind \"VolumeSnapshotClass\" in version \"snapshot.storage.k8s.io/v1beta1\""}
      - |-
        Kubespray version: v2.31.0
        TASK [Kubernetes Snapshots | Add Cinder CSI Snapshot Class] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "no matches for kind \"VolumeSnapshotClass\" in version \"snapshot.storage.k8s.io/v1beta1\""}

- id: cinder-ca-file-missing-on-node
  title: Cinder's CSI driver cannot read its CA certificate
  symptoms:
    - message: failed to read and parse /etc/kubernetes/cinder-cacert.pem
  cause: >-
    `cinder_cacert` must be the path of a PEM file on the control machine. Before 2.14.2 it was copied only to the
    control plane nodes.
  fix: >-
    Set `cinder_cacert`, or `OS_CACERT`, to that path and not to the certificate's text, and use Kubespray v2.14.2 or
    later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/6745
    - https://github.com/kubernetes-sigs/kubespray/issues/5978
  examples:
    match:
      - 'Failed to GetOpenStackProvider: failed to read and parse /etc/kubernetes/cinder-cacert.pem certificate'
    reject:
      - 'cinder_cacert: /etc/ssl/cloud.pem'

- id: vsphere-csi-manifests-too-old
  title: Kubespray's manifests do not fit this vSphere CSI driver
  symptoms:
    - message: failed to create CSINodeTopology CRD
  applies: (installer is before('2.20')) | unless_false
  cause: The manifests of 2.18 and 2.19 lag behind the driver's images.
  fix: Use Kubespray v2.20.0 or later, and remove any pinned `vsphere_csi_*` and `vsphere_syncer_image_tag` versions.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/issues/8667
    - https://github.com/kubernetes-sigs/kubespray/pull/8944
  examples:
    match:
      - failed to create CSINodeTopology CRD
    reject:
      - |-
        Kubespray version: v2.22.0
        failed to create CSINodeTopology CRD

- id: vsphere-csi-namespace-missing
  title: The vSphere CSI secret is applied before its namespace exists
  symptoms:
    - task: vSphere CSI Driver | Apply a CSI secret manifest
  applies: (installer is before('2.22')) | unless_false
  hinted_by: log is search('vsphere_csi_namespace|vmware-system-csi')
  frequency: rare
  cause: With your own `vsphere_csi_namespace`, releases before 2.22 create the namespace only after this task.
  fix: Create that namespace with `kubectl` and rerun, or use Kubespray v2.22.0 or later.
  evidence: source-verified
  sources:
    - https://github.com/kubernetes-sigs/kubespray/pull/9946
  examples:
    match:
      - |-
        Kubespray version: v2.21.0
        vsphere_csi_namespace: storage
        TASK [vSphere CSI Driver | Apply a CSI secret manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "the output has been hidden due to the fact that 'no_log: true' was specified"}
    reject:
      - |-
        TASK [vSphere CSI Driver | Apply a CSI secret manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code"}
      - |-
        Kubespray version: v2.24.0
        TASK [vSphere CSI Driver | Apply a CSI secret manifest] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "non-zero return code"}
