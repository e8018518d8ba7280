# Invented reports for the page at /.
known-fix:
  label: A known fix
  title: Control plane pods never come up on a fresh 3.11 install
  body: |
    deploy_cluster.yml waits for the control plane, then gives up. It worked until we switched to LDAP logins.

    ```
    $ ansible --version
    ansible 2.6.20
    $ git describe
    openshift-ansible-3.11.117-1
    $ cat /etc/redhat-release
    CentOS Linux release 7.6.1810 (Core)
    ```

    Inventory:

    ```ini
    [OSEv3:children]
    masters
    nodes
    etcd

    [OSEv3:vars]
    ansible_user=root
    openshift_deployment_type=origin
    openshift_release="3.11"
    openshift_master_identity_providers=[{'name': 'staff', 'kind': 'LDAPPasswordIdentityProvider', 'login': 'true', 'challenge': 'true', 'insecure': 'false', 'ca': 'staff-ca.crt', 'url': 'ldaps://ldap.example.test/ou=people,dc=example,dc=test?uid', 'attributes': {'id': ['dn'], 'preferredUsername': ['uid']}}]

    [masters]
    master.example.test

    [etcd]
    master.example.test

    [nodes]
    master.example.test openshift_node_group_name='node-config-master-infra'
    node[1:2].example.test openshift_node_group_name='node-config-compute'
    ```

    Output:

    ```
    TASK [openshift_control_plane : Report control plane errors] *******************
    fatal: [master.example.test]: FAILED! => {"changed": false, "msg": "Control plane pods didn't come up"}
    ```

secret:
  label: An exposed password
  title: Install stops while starting docker
  body: |
    The install stops here every time. What am I doing wrong?

    TASK [container_runtime : Start the Docker service] ****************************
    fatal: [master.example.test]: FAILED! => {"attempts": 3, "changed": false, "msg": "Unable to start service docker: Job for docker.service failed because the control process exited with error code."}

    [OSEv3:children]
    masters
    nodes

    [OSEv3:vars]
    openshift_deployment_type=openshift-enterprise
    oreg_auth_user=installer
    oreg_auth_password=Tr0ut-Lantern-41

    [masters]
    master.example.test

    [nodes]
    master.example.test openshift_node_group_name='node-config-all-in-one'

kubespray:
  label: Kubespray
  title: The nodes cannot pull images
  body: |
    I ran `ansible-playbook -i inventory/lab/hosts.ini -b cluster.yml` with Kubespray v2.22.1 and
    ansible-core 2.15.1. The hosts run Ubuntu 22.04.

    ```
    TASK [download : download_container | Download image if required] **************
    fatal: [node1]: FAILED! => {"attempts": 4, "changed": false, "cmd": "/usr/local/bin/nerdctl -n k8s.io pull --quiet registry.k8s.io/pause:3.8", "msg": "[Errno 2] No such file or directory: b'/usr/local/bin/nerdctl'", "rc": 2}
    ```

    ```ini
    [kube_control_plane]
    node1 ansible_host=192.0.2.11

    [etcd]
    node1

    [kube_node]
    node2 ansible_host=192.0.2.12

    [k8s_cluster:children]
    kube_control_plane
    kube_node
    ```

too-little:
  label: Too little to go on
  title: Installation failed
  body: |
    openshift-ansible fails with an error after about ten minutes. Please help.
