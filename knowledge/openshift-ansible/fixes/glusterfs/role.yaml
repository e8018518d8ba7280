# Bugs of the GlusterFS role in particular versions of the installer.
- id: heketi-pod-of-the-other-cluster
  title: With two GlusterFS clusters, the role looks for the first one's heketi pod in the second
  symptoms:
    - task: Verify heketi service
      pattern: pods \W+(deploy-)?heketi-\S+ not found
  applies: (installer is since('3.10.30') and installer is before('3.10.46', '3.11.2')) | unless_false
  confirmed_by: log is search('glusterfs_registry|infra-storage|heketi-registry') or installer is since('3.10.30')
  cause: Installers from 3.10.30 keep the pod's name from `[glusterfs]` when they go on to `[glusterfs_registry]`.
  fix: Update the installer to at least 3.10.46 or 3.11.2, and rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/d6eeb5179
  examples:
    possible:
      - |
        TASK [openshift_storage_glusterfs : Verify heketi service] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "pods \"deploy-heketi-storage-1-x7k2p\" not found"}
    likely:
      - |
        openshift-ansible-3.10.43-1
        TASK [openshift_storage_glusterfs : Verify heketi service] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error from server (NotFound): pods 'heketi-storage-1-x7k2p' not found"}
    reject:
      - |
        openshift-ansible-3.11.82-1
        TASK [openshift_storage_glusterfs : Verify heketi service] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Error from server (NotFound): pods 'heketi-storage-1-x7k2p' not found"}

- id: heketi-route-undefined
  title: This installer's storage class template needs a route that it no longer looks up
  symptoms:
    - message: "'glusterfs_heketi_route' is undefined"
      decisive: true
  applies: (installer is since('3.9.42') and installer is before('3.9.46')) | unless_false
  cause: Release 3.9.42 moved from heketi's route to its service, but missed the 3.9 templates.
  fix: Update the installer to at least 3.9.46 and rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10105
    - https://github.com/openshift/openshift-ansible/commit/1ca4ad58f
  examples:
    likely:
      - |
        openshift-ansible-3.9.43-1
        TASK [openshift_storage_glusterfs : Generate GlusterFS StorageClass file] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'glusterfs_heketi_route' is undefined"}
    reject:
      - |
        openshift-ansible-3.9.60-1
        TASK [openshift_storage_glusterfs : Generate GlusterFS StorageClass file] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'glusterfs_heketi_route' is undefined"}

- id: gluster-3-7-uses-later-names
  title: This 3.7 checkout's GlusterFS role uses names from 3.9
  symptoms:
    - task: Set heketi-cli command
      message: "'openshift_client_binary' is undefined"
      decisive: true
    - message: no filter named 'lib_utils_oo_dict_to_list_of_dict'
  applies: (installer is series('3.7') and installer is before('3.7.57')) | unless_false
  cause: Two changes were copied to `release-3.7` in spring 2018 without being adapted.
  fix: Update the installer to at least 3.7.57 and rerun.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/pull/7470
    - https://github.com/openshift/openshift-ansible/commit/2f9c4b058
    - https://github.com/openshift/openshift-ansible/commit/a7b005018
  examples:
    likely:
      - |
        TASK [openshift_storage_glusterfs : Set heketi-cli command] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The error was: 'openshift_client_binary' is undefined"}
    reject:
      - |
        openshift-ansible-3.9.43-1
        TASK [openshift_storage_glusterfs : Set heketi-cli command] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The error was: 'openshift_client_binary' is undefined"}

- id: gluster-s3-template-name-undefined
  title: The tasks for GlusterFS's S3 service read a loop variable without a loop
  symptoms:
    - task: Copy gluster-s3
      message: "'item' is undefined"
      decisive: true
  applies: (installer is not since('3.10.70', '3.11.39')) | unless_false
  cause: These tasks run when an S3 account, user and password are set.
  fix: >-
    Update the installer to at least 3.10.70 or 3.11.39, or set `openshift_storage_glusterfs_s3_deploy=false`. Then
    rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/db72fd895
  examples:
    likely:
      - |
        TASK [openshift_storage_glusterfs : Copy gluster-s3 PVCs template file] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The error was: 'item' is undefined"}
    reject:
      - |
        openshift-ansible-3.11.82-1
        TASK [openshift_storage_glusterfs : Copy gluster-s3 PVCs template file] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "The error was: 'item' is undefined"}

- id: gluster-latest-compared-as-version
  title: The GlusterFS role compares the image tag `latest` with a version
  symptoms:
    - task: Deploy GlusterFS pods
      message: Version comparison
      decisive: true
  applies:
    - (installer is since('3.11.74') and installer is before('3.11.84')) | unless_false
    - (vars.openshift_storage_glusterfs_image | default(':latest') is search(':latest')) | unless_false
  cause: From 3.11.74 the role checks the tag for an old storage release, which fails on the default tag.
  fix: Update the installer to at least 3.11.84 and rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/c7c226df5
  examples:
    likely:
      - |
        TASK [openshift_storage_glusterfs : Deploy GlusterFS pods] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Version comparison: '<' not supported between instances of 'str' and 'int'"}
    reject:
      - |
        openshift-ansible-3.11.104-1
        TASK [openshift_storage_glusterfs : Deploy GlusterFS pods] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Version comparison: '<' not supported between instances of 'str' and 'int'"}
      - |
        TASK [openshift_storage_glusterfs : Deploy GlusterFS pods] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Version comparison: unorderable types"}
        [OSEv3:vars]
        openshift_storage_glusterfs_image=gluster/gluster-centos:gluster4u0_centos7

- id: heketi-template-lacks-lvm-wrapper
  title: This installer cannot deploy heketi for external GlusterFS servers
  symptoms:
    - message: unknown parameter name "HEKETI_LVMWRAPPER"
      decisive: true
  applies: (installer is not since('3.11.171')) | unless_false
  cause: >-
    The role always passes the parameter that the error names, but the template has it only when GlusterFS runs in pods.
  fix: Update the installer to at least 3.11.171 and rerun.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/18b472a2e
  examples:
    likely:
      - |
        TASK [openshift_storage_glusterfs : Deploy deploy-heketi pod] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "error: unknown parameter name \"HEKETI_LVMWRAPPER\""}
    reject:
      - |
        openshift-ansible-3.11.200-1
        TASK [openshift_storage_glusterfs : Deploy deploy-heketi pod] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "error: unknown parameter name \"HEKETI_LVMWRAPPER\""}

- id: glusterblock-provisioner-lacks-endpoints
  title: The block provisioner's role does not cover endpoints
  symptoms:
    - message: cannot get endpoints
      pattern: serviceaccount:\S+glusterblock
      decisive: true
  applies: (installer is not since('3.9.91', '3.10.150', '3.11.124')) | unless_false
  cause: Newer provisioner images use endpoints, and the role that older installers create does not allow that.
  fix: >-
    Update the installer to at least 3.9.91, 3.10.150 or 3.11.124. On an installed cluster, allow `get`, `list`,
    `watch`, `create`, `update` and `patch` on `endpoints` in the cluster role `glusterblock-provisioner-runner`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/commit/d10ac8f46
  examples:
    likely:
      - |
        endpoints "gluster.org-glusterblock" is forbidden: User "system:serviceaccount:glusterfs:glusterblock-storage-provisioner" cannot get endpoints
    reject:
      - |
        openshift-ansible-3.11.200-1
        endpoints "gluster.org-glusterblock" is forbidden: User "system:serviceaccount:glusterfs:glusterblock-storage-provisioner" cannot get endpoints
