# HTTP proxies.
- id: control-plane-proxy-catches-cluster-traffic
  title: Traffic between the cluster's hosts goes to the proxy
  symptoms:
    - control-plane-down
    - api-not-answering
    - master-service-fails
  confirmed_by: >-
    behind_proxy and log is search('Unable to connect to the server: (Forbidden|Service Unavailable|Bad Gateway|Gateway
    Time)|from proxy after CONNECT')
  because: You use a proxy, and calls to the API get an HTTP error from it.
  # Having a proxy makes this cause possible. Only a call that ends at the proxy, or hangs, makes it probable.
  applies: >-
    behind_proxy | default(false, unknown=true) or 'to the server: Forbidden' in log or 'to the server: Service
    Unavailable' in log or 'proxyconnect' in log or 'from proxy after CONNECT' in log
  hinted_by: >-
    curl_timed_out or 'to the server: Forbidden' in log or 'to the server: Service Unavailable' in log or
    'proxyconnect' in log or 'from proxy after CONNECT' in log
  frequency: common
  cause: >-
    Calls from `oc`, curl, the kubelet or the API server go to the proxy when `no_proxy` lacks the host that
    they call. It takes neither `*` nor address ranges.
  where: on a master
  check: sudo grep -hi '^no_proxy' /etc/environment /etc/origin/master/master.env /etc/sysconfig/docker
  expect: A cluster host's name or address is missing.
  disruption: A rerun with new proxy settings restarts the masters and the node services.
  fix: >-
    On every host, list all cluster hosts (short name, FQDN and address), the API name, `localhost`, `127.0.0.1`,
    `172.30.0.1`, `.svc` and `.cluster.local` in `no_proxy` in `/etc/environment`. Put the same list in `openshift_no_proxy`,
    and rerun.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/9519
    - https://github.com/openshift/openshift-ansible/issues/10671
    - https://github.com/openshift/openshift-ansible/issues/9269
    - https://github.com/openshift/openshift-docs/pull/8985
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/openshift_control_plane/templates/master.env.j2
  examples:
    possible:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        Unable to connect to the server: Forbidden
    match:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        [OSEv3:vars]
        openshift_https_proxy=http://proxy.example.test:3128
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
      - |
        The hosts are not behind a proxy.
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
      - |
        The API is behind a reverse proxy.
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}

- id: docker-not-given-the-proxy
  title: Docker cannot reach the registry, or has not been given your proxy
  symptoms:
    - control-plane-down
    - image-pull-fails
    - pattern: >-
        Get https://(registry-1\.docker\.io|registry\.(access\.)?redhat\.(com|io)|quay\.io)/v[12]/\S*[^"\n]*(timeout|connection
        refused|no route to host|unreachable)
  # Only `prerequisites.yml` passes the inventory's proxy on to Docker.
  applies: >-
    log is not search('(?m)^[^#\n]*openshift_https?_proxy\s*[=:]') or ('deploy_cluster' in log and 'prerequisites' not
    in log and log is search('/v[12]/\S* dial tcp'))
  hinted_by:
    - >-
      behind_proxy or log is search('Get https://[^/\s]+/v[12]/[^"\n]*(timeout|connection refused|no route to
      host|unreachable)')
    - behind_proxy
  frequency: rare
  cause: >-
    The docker daemon does not use the shell's proxy settings. Without its own, it cannot reach the registries.
  where: on the affected host
  check: >-
    sudo docker info 2>/dev/null | grep -ci 'proxy'; sudo docker pull docker.io/openshift/origin-pod:v3.11
  expect: The pull cannot connect, and a count of 0 means that Docker has no proxy.
  output_rules_out:
    - message:
        - 'Status: Downloaded newer image'
        - 'Status: Image is up to date'
  disruption: This restarts Docker, and with it the containers on each host.
  fix: >-
    If the hosts need a proxy, set `openshift_http_proxy`, `openshift_https_proxy` and `openshift_no_proxy` in
    `[OSEv3:vars]`, and rerun from `prerequisites.yml`, which writes them to `/etc/sysconfig/docker`.
  fix_for:
    - when: >-
        'proxyconnect' in log
      fix: >-
        Docker has a proxy, but cannot connect to it. Correct its address in `openshift_http_proxy` and
        `openshift_https_proxy`, and rerun from `prerequisites.yml`, which writes them to `/etc/sysconfig/docker`.
    - when: >-
        not behind_proxy | default(false, unknown=true) and ('offline' in log or 'disconnected install' in log or
        'air-gap' in log)
      fix: >-
        Without internet access, copy the images to a mirror and set `oreg_url` to it. If there is a proxy, set
        `openshift_http_proxy` and `openshift_https_proxy` instead. Then rerun from `prerequisites.yml`.
    - when: >-
        not behind_proxy | default(false, unknown=true) and 'dial tcp: lookup' in log
      fix: >-
        The registry's name did not resolve, so repair DNS on that host first. If only a proxy can reach the internet,
        set `openshift_http_proxy` and `openshift_https_proxy`, and rerun from `prerequisites.yml`.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/11123
    - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/container_runtime/tasks/package_docker.yml
    - https://github.com/openshift/openshift-ansible/issues/9291
  examples:
    match:
      - |
        ansible-playbook -i hosts playbooks/deploy_cluster.yml
        openshift_https_proxy=http://proxy.example.test:3128
        TASK [etcd : Pull etcd container] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Get https://registry.fedoraproject.org/v1/_ping: dial tcp 192.0.2.9:443: i/o timeout"}
      - |
        The hosts are behind a corporate proxy.
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
    reject:
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
      - |
        TASK [openshift_cli : Pull CLI Image] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Get https://registry.redhat.io/v2/openshift3/ose/manifests/v3.11: unauthorized"}
      - |
        TASK [openshift_control_plane : Report control plane errors] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Control plane pods didn't come up"}
        Get https://m1.example.test:8443/api/v1/pods: connection refused
    output_rules_out:
      - |-
        0
        Status: Image is up to date for docker.io/openshift/origin-pod:v3.11

- id: registry-push-sent-to-proxy
  title: Docker sends pushes for the cluster's registry to the proxy
  symptoms:
    - pattern: >-
        (Failed to push|error pushing|Pushing) image.*(172\.30\.|docker-registry\.default)|Failed to
        push image
  hinted_by: behind_proxy
  frequency: rare
  cause: >-
    Docker does not understand address ranges in `NO_PROXY`, so the service network listed there does not
    cover the registry.
  where: on a node
  check: grep NO_PROXY /etc/sysconfig/docker
  expect: The name or address that the push uses is not listed.
  disruption: The rerun restarts Docker on the nodes.
  fix: >-
    Add the registry's service address (`oc get svc docker-registry -n default`) and `docker-registry.default.svc`
    to `openshift_no_proxy`, and rerun, from `prerequisites.yml` on 3.9 and later.
  evidence: maintainer-stated
  sources:
    - https://github.com/openshift/openshift-ansible/issues/2494
    - https://github.com/openshift/openshift-ansible/issues/1919
    - https://github.com/openshift/openshift-ansible/issues/1981
  examples:
    match:
      - |
        The hosts are behind a proxy.
        error: build error: Failed to push image: Service Unavailable
    reject:
      - |
        error: build error: Failed to push image: Service Unavailable
