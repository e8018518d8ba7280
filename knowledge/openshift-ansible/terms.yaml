# The terms that this pack's fixes and rules share. A name or table that only one file uses may stand in that file.

# Named expressions, for use in any condition.
let:
  names_a_certificate: vars.openshift_master_named_certificates is defined
  origin_1_on_3: vars.openshift_release is search('^v?1\.[2-5]\b') and installer is since('3.6')
  wrong_branch: >-
    (vars.openshift_release is search('^v?3\.6\b') and installer is not series('3.6')) or (vars.openshift_release
    is search('^v?3\.7\b') and installer is not series('3.7')) or (vars.openshift_release is search('^v?3\.9\b')
    and installer is not series('3.9')) or (vars.openshift_release is search('^v?3\.10\b') and installer is
    not series('3.10')) or (vars.openshift_release is search('^v?3\.11\b') and installer is not series('3.11'))
  on_aws: vars.openshift_cloudprovider_kind == 'aws'
  curl_timed_out: log is search('\brc\W+28\b')
  behind_proxy: >-
    vars.openshift_http_proxy is defined or vars.openshift_https_proxy is defined or
    (log is search('\bhttps?_proxy=\S?\w|(behind|corporate|company|through) (an? |the |our )?(https? |web |squid )?proxy')
    and log is not search("(not|n't) behind"))
  on_desktop_vms: log is search('vagrant|virtualbox|\b10\.0\.[23]\.15\b')
  reinstalled: log is search('uninstall\.yml|\bre-?install|(previous|earlier|old) (install|cluster)')
  api_refused: log is search('was refused|connection refused')
  # The task's own `oc` got an answer from the API, or the error does not say.
  oc_reached_api: (failure.message is not search('was refused|Unable to connect to the server')) | unless_false
  sdn_not_running: >-
    log is search('cni config uninitialized|No networks found in /etc/cni|NetworkPluginNotReady|sdn-\w+ .*CrashLoopBackOff|NotReady')
    or 'node(s) were not ready' in log
  # Before 3.6 the node service needed neither dnsmasq nor its own resolv.conf. `TASK: [` is the output of Ansible 1.
  node_serves_dns: >-
    (line is since('3.6') and 'TASK: [' not in log) | unless_false
  identity_providers: vars.openshift_master_identity_providers | default([]) | select('mapping')
  htpasswd_providers: identity_providers | selectattr('kind', 'eq', 'HTPasswdPasswordIdentityProvider')
  ldap_providers: identity_providers | selectattr('kind', 'eq', 'LDAPPasswordIdentityProvider')
  ldap_with_tls: >-
    vars.openshift_master_identity_providers | selectattr('kind', 'eq', 'LDAPPasswordIdentityProvider') |
    length > 0 and log is not search('(?m)^[^#\n]*\binsecure\W+(true|yes)')
  # A report that gives no installer version is taken to use the installer of its release. Origin 1.x has that of 3.x.
  line: installer | default(release | replace('1.', '3.'), unknown=true)
  # From 4.1 on, the installer only adds workers to a cluster, and checks little of the inventory.
  installs_masters: line is before('4.1') | unless_false
  # Output that only the playbooks of 3.7 and older give, for reports that name no version.
  looks_older_than_3_9: >-
    log is search('TASK: \[|byo/config\.(yml|retry)|base package for versioning|TASK \[(docker|openshift_common) :|matching
    .origin-docker-excluder\W found') and log is not search('deploy_cluster')
  upgrading: log is search('upgrades/v3_|Verify upgrade targets')
  sanity_checked: not vars.skip_sanity_checks | default(false, unknown=true)
  supported_only: not vars.openshift_enable_unsupported_configurations | default(false) | bool
  deployment: vars.openshift_deployment_type | default(vars.deployment_type)

# Failures that have several causes, and the output that tells those causes apart.
symptoms:
  origin-package-missing:
    signs:
      - pattern: 'No package (matching )?\W{0,3}(origin|atomic-openshift)\b'
      - pattern: 'Package \W{0,3}(origin|atomic-openshift)\S* not found'
      - message:
          - Not all of the required packages are available at their requested version
          - No OpenShift version available; please ensure your systems are fully registered
    note: Yum finds no package of the name and version that the installer wants.
    where: on the failing host
    ask: |-
      yum repolist enabled
      yum --showduplicates --disableexcludes=all list origin atomic-openshift

  hosted-pod-not-running:
    signs:
      - task:
          - Poll for OpenShift pod deployment success
          - Poll for OpenShift router deployment success
          - Ensure OpenShift pod correctly rolls out
          - Ensure OpenShift router correctly rolls out
          - Ensure OpenShift registry correctly rolls out
          - Sanity-check that the OpenShift registry rolled out correctly
          - Wait for registry pods
      - pattern: '(router|docker-registry)-\d+-deploy +0/1 +(Pending|Error|Evicted)'
    note: The router or registry pod did not start.
    where: on a master
    ask: |-
      oc get nodes --show-labels
      oc get pods -n default -o wide
      oc get events -n default | tail -n 30

  console-not-running:
    signs:
      - task:
          - Verify that the web console is running
          - Verify that the console is running
          - Waiting for console rollout to complete
          - Report console errors
      - message: Console install failed
      - pattern: '\bwebconsole-\S+ +0/1 +(Pending|ContainerCreating|CrashLoopBackOff|ImagePullBackOff)'
    note: The console did not become ready. It is one of the first pods to need the pod network.
    where: on a master
    ask: |-
      oc get nodes --show-labels
      oc get pods,events -n openshift-web-console
      oc get pods,events -n openshift-console

  servicemonitor-crd-missing:
    signs:
      - task: Wait for the ServiceMonitor CRD to be created
      - pattern: 'servicemonitors\.monitoring\.coreos\.com\W+not found'
    note: >-
      The monitoring operator creates that resource type once it runs. On 3.11 it is the first ordinary pod that the
      installer waits for.
    where: on a master
    ask: |-
      oc get nodes
      oc get pods -n openshift-monitoring -o wide
      oc get events -n openshift-monitoring | tail -n 30

  catalog-not-running:
    signs:
      - task:
          - Verify that the Catalog API Server is running
          - wait for api server to be ready
          - Wait for API Server rollout success
          - Wait for Controller Manager rollout success
      - message: Catalog install failed
    note: The service catalog's API server or controller manager did not become healthy.
    where: on a master
    ask: |-
      oc get pods,events -n kube-service-catalog
      oc logs -n kube-service-catalog ds/apiserver --tail=30
      curl -ksS --max-time 20 https://apiserver.kube-service-catalog.svc/healthz

  tsb-not-running:
    signs:
      - task: Verify that TSB is running
    note: The template service broker did not pass its health check.
    where: on a master
    ask: |-
      oc get nodes --show-labels
      oc get ds,pods,events -n openshift-template-service-broker

  gluster-pods-not-ready:
    signs:
      - task: Wait for GlusterFS pods
    note: Not every storage node has a ready GlusterFS pod.
    where: on a master (change `glusterfs` if your project has another name)
    ask: |-
      oc get nodes --show-labels
      oc get ds,pods,events -n glusterfs

  heketi-not-ready:
    signs:
      - task: [Wait for heketi pod, Wait for copy job to finish]
    note: >-
      The wait for a heketi pod ran out. It is the first pod to mount a GlusterFS volume, which holds heketi's
      database.
    where: on a master (change `glusterfs` if your project has another name)
    ask: |-
      oc get pods -n glusterfs -o wide
      oc get events -n glusterfs | tail -n 30
      rpm -q glusterfs-fuse

  heketi-cannot-add-node:
    signs:
      - message: New Node doesn't have glusterd running
      - task: Load heketi topology
        message: Unable to create node
    note: heketi could not add a storage node. It blames glusterd whenever it cannot run a command there.
    where: on a master (change `glusterfs` if your project has another name)
    ask: |-
      oc get pods -n glusterfs -o wide
      oc logs -n glusterfs dc/deploy-heketi-storage | grep ERROR | tail -n 20

  elasticsearch-not-ready:
    signs:
      - task:
          - to finish scaling up
          - Waiting for ES node
          - Waiting for ES cluster
          - Wait for cluster to be in at least yellow state
          - Evaluating status of rolled out pod
      - message:
          - was unable to rollout. Please see documentation regarding recovering
          - was unable to recover to a green state
          - was unable to recover to at least a yellow state
      - pattern: 'logging-es-data-master-\S+ +[01]/[12] +(Pending|Error)'
    note: An Elasticsearch pod did not become ready, or its cluster did not become healthy.
    where: on a master (before 3.10 the project is `logging`)
    ask: |-
      oc get pods,pvc -n openshift-logging
      oc get events -n openshift-logging | tail -n 30

  control-plane-down:
    signs:
      - task:
          - Wait for control plane pods to appear
          - Wait for all control plane pods to become ready
          - Wait for all control plane pods to come up
          - Report control plane errors
      - message:
          - Control plane pods didn't come up
          - Control plane pods didn't pass health check
          - Control plane install failed
    note: |-
      The installer did not see a master's API, controller or etcd pod become ready.
      {{ ['cni config uninitialized', 'connection refused'] | select('in', log) | first }} comes with nearly every cause of that.
    where: on a master
    ask: |-
      sudo docker ps -a | grep k8s_
      sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | tail -n 50
      sudo /usr/local/bin/master-logs etcd etcd 2>&1 | tail -n 20

  api-not-answering:
    signs:
      - task:
          - Wait for master API to come back online
          - Verify API Server
          - verify Local API server
          - Wait for API to become available
          - Wait for master API to become available
          - Wait for APIs to become available
      - message: API did not become available
      - task: Approve node certificates when bootstrapping
        message: was refused - did you specify the right host
    note: |-
      A call to the cluster's own API got no healthy answer.
      curl's status {{ [failure.rc] | select('eq', 28) | first }} means that it timed out, which slow DNS or a proxy could cause.
    where: |-
      on the host that failed
      ({{ failure.hosts }})
    ask: |-
      time getent hosts API_HOST
      sudo curl -v --max-time 20 --cacert /etc/origin/master/ca-bundle.crt URL_FROM_THE_ERROR
      sudo journalctl --no-pager -u '*-master-api' -n 100
      sudo /usr/local/bin/master-logs api api 2>&1 | grep -v '"oauthConfig"' | tail -50

  master-service-fails:
    signs:
      - pattern: Unable to (re)?start service (origin|(atomic-)?openshift)-master
      - pattern: Job for (origin|(atomic-)?openshift)-master(-api|-controllers)?\.service failed
      - message: Failed to start Atomic OpenShift Master
      - task:
          - Start and enable master
          - Start and enable openshift-master
          - restart master api
          - restart master controllers
    note: The master service did not start. The reason is in its journal.
    where: on the affected master
    ask: |-
      sudo journalctl --no-pager -u '*-master*' -n 80
      getent hosts $(hostname -f)
      ss -ltn | grep 2379

  node-service-fails:
    signs:
      - pattern: Unable to (re)?start service (origin|(atomic-)?openshift)-node
      - pattern: Job for (origin|(atomic-)?openshift)-node\.service failed
      - message:
          - Node start failed
          - Failed to start OpenShift Node
          - Node failed to start please inspect the logs
      - task:
          - Start and enable node
          - Start and enable openshift-node
          - Start and enable self-hosting node
          - Check status of node service
      - task: restart node
        pattern: 'RETRYING: .*restart node|openshift_node : restart node'
    note: The node service did not start. The reason is in its journal, usually on the last line that starts with `F`.
    where: on the affected node
    ask: sudo journalctl --no-pager -u '*-node' -n 80

  csr-missing:
    signs:
      - task: Approve node certificates when bootstrapping
      - message:
          - Could not find csr for nodes
          - Cound not find csr for nodes
    note: |-
      This task runs on a master, but it waits for each node to request its certificates.
      It found no request from {{ [failure.message] | select('search', 'csr for nodes: \S+$') | first | split('csr for nodes: ') | last }}.
    where: on the node that did not join
    ask: |-
      sudo journalctl --no-pager -u '*-node' -n 100
      hostname -f

  node-not-ready:
    signs:
      - task: Wait for node to be ready
    note: >-
      The node did not report `Ready` after its services were restarted. Its conditions and its journal say
      why.
    where: on a master
    ask: |-
      oc describe node <name> | grep -A12 Conditions:
      oc get csr
      ssh <name> sudo journalctl --no-pager -u '*-node' -n 80

  node-not-registered:
    signs:
      - task: Wait for Node Registration
    note: The installer did not find the node in the API under the name that it expects.
    where: on the affected node
    ask: |-
      hostname; hostname -f
      sudo journalctl --no-pager -u '*-node' -n 80

  sync-pods-wait:
    signs:
      - task:
          - Wait for the sync daemonset to become ready
          - Wait for sync DS to set annotations
    note: The installer is waiting for a `sync` pod to run on each node.
    where: on a master
    ask: |-
      oc get nodes
      oc get pods -n openshift-node -o wide
      oc get events -n openshift-node

  docker-start-fails:
    signs:
      - pattern: Unable to (re)?start service docker
      - message:
          - Job for docker.service failed
          - Failed to start Docker Application Container Engine
      - task: Start the Docker service
    note: Docker did not start. The reason is in its journal.
    where: on the affected host
    ask: sudo journalctl --no-pager -u docker -u docker-storage-setup -n 50

  etcd-start-fails:
    signs:
      - pattern: Unable to (re)?start service etcd
      - message:
          - Job for etcd.service failed
          - Job for etcd_container.service failed
          - Failed to start Etcd Server
    note: etcd exited, or gave up waiting for its peers. The reason is in its journal.
    where: on the affected host
    ask: sudo journalctl --no-pager -u etcd -u etcd_container -n 50

  image-pull-fails:
    signs:
      - task:
          - Check status of node image pre-pull
          - Check status of control plane image pre-pull
          - Check status of etcd image pre-pull
          - Check status of node pod image pre-pull
          - Copy node container image to ostree storage
          - Pull etcd container
          - Pull CLI Image
          - Pre-pull master image
          - Pre-pull node image
          - Pre-pull openvswitch image
    note: The host could not pull an image that the cluster needs, or is still pulling it.
    where: on the affected host
    ask: sudo docker pull IMAGE_FROM_THE_ERROR

  dnsmasq-fails:
    signs:
      - pattern: Unable to (re)?start service dnsmasq|Job for dnsmasq\.service failed
    note: dnsmasq is every node's name server, so nothing resolves there until it runs.
    where: on the affected host
    ask: |-
      sudo journalctl --no-pager -u dnsmasq -n 20
      sudo ss -lntup 'sport = :53'
