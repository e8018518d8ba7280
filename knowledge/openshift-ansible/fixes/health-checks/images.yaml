# The check that the images are available.
- id: check-images-splits-registry-name
  title: The image check takes each letter of your registry's name for a registry
  symptoms:
    - pattern: 'Configured registries: \w \(unreachable\), \w \('
      decisive: true
  instead_of: [check-images-false-alarm]
  cause: The check expects `openshift_docker_additional_registries` to be a list.
  fix: Write that variable as a list, such as `['registry.example.com']`, or update to the head of your release branch.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/pull/5619
  examples:
    likely:
      - |-
        TASK [openshift_health_check] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required Docker images are not available. Configured registries: r (unreachable), e (unreachable)"}
    reject:
      - |-
        TASK [openshift_health_check] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "Configured registries: registry.example.test (unreachable)"}

- id: check-images-false-alarm
  title: The image check can give up on images that Docker can pull
  symptoms:
    - message:
        - One or more required container images are not available
        - One or more required Docker images are not available
        - docker_image_availability check fails
        - docker_image_availability check failed
        - docker_image_availability fails
  applies:
    - log is not search('not available:[^/]*(docker.io/)?cockpit/kubernetes:latest[^,/]*Checked with')
    - log is not search('\btag (that )?(the registry does not have|does not exist|is missing)|manifest unknown')
  frequency: common
  cause: >-
    The check asks `skopeo`, not Docker. It fails if `skopeo` is missing or lacks your proxy or credentials, and older
    installers allow it only 10 seconds an image.
  check: sudo docker pull <listed image>
  where: on the failing host
  expect: The pull works.
  output_confirms:
    - message: 'Status: Downloaded newer image for'
    - message: 'Status: Image is up to date for'
  output_rules_out:
    - pattern: 'manifest for \S+ not found|not found in repository'
  fix: >-
    Once `docker pull` works on each host, add `docker_image_availability` to `openshift_disable_check`. If the pull
    fails too, correct `openshift_image_tag` or the host's access to the registry.
  evidence: reporter-confirmed
  sources:
    - https://github.com/openshift/openshift-ansible/issues/10741
    - https://github.com/openshift/openshift-ansible/issues/7721
    - https://github.com/openshift/openshift-ansible/issues/10369
    - https://github.com/openshift/openshift-ansible/commit/c3abbd429
    - https://github.com/openshift/openshift-ansible/commit/980355ca9
  examples:
    match:
      - |-
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required container images are not available: docker.io/openshift/origin-pod:v3.11"}
      - The Docker image availability check fails, but I can pull every image.
    reject:
      - The docker_image_availability check fails because that tag does not exist.
      - I set openshift_disable_check=docker_image_availability
      - |-
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required container images are not available: docker.io/cockpit/kubernetes:latest Checked with: skopeo inspect"}
    output_confirms:
      - 'Status: Downloaded newer image for docker.io/openshift/origin-pod:v3.11'
    output_rules_out:
      - manifest for docker.io/openshift/origin-pod:v3.11.9 not found

- id: check-images-registry-unreachable
  title: The host cannot connect to the image registry
  symptoms:
    - pattern: 'Failed connecting to: \S+'
  hinted_by: log is search('images are not available')
  cause: Before it looks for images, the check opens a plain connection to each registry, and that failed.
  check: curl -sS --noproxy '*' -o /dev/null -w '%{http_code}\n' --max-time 20 https://<registry>/v2/
  where: on the failing host
  expect: curl cannot resolve the name or connect.
  output_confirms:
    - pattern: 'curl: \((6|7|28)\)'
  output_rules_out:
    - pattern: '(?m)^(200|401)\r?$'
  fix: >-
    Repair the host's DNS or route to the registry. Behind a proxy, set `openshift_http_proxy` and
    `openshift_https_proxy`. For an offline install, set `oreg_url` to your mirror, or load the images on each host
    and add `docker_image_availability` to `openshift_disable_check`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/blob/release-3.9/roles/openshift_health_checker/openshift_checks/docker_image_availability.py
  examples:
    match:
      - |-
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required container images are not available: openshift/origin-pod:v3.9.0 Failed connecting to: docker.io"}
    reject:
      - |-
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required container images are not available: openshift/origin-pod:v3.9.0"}
    output_confirms:
      - |
        curl: (6) Could not resolve host: docker.io; Unknown error
        000
    output_rules_out:
      - '401'

- id: check-images-cockpit-removed
  title: The registry console's image was deleted from Docker Hub
  symptoms:
    - pattern: not available:[^/]*(docker\.io/)?cockpit/kubernetes:latest[^,/]*Checked with
      decisive: true
    - pattern: (pull image|pull access denied for|repository) \W{0,3}(docker\.io/)?cockpit/kubernetes
    - pattern: registry-console-\d+-\w+ +0/1 +(ImagePullBackOff|ErrImagePull)|registry-console-\d+-deploy +0/1 +Error
  # A failed console pod points to this image only where the installer asks for it, and where other pods do start.
  applies: >-
    'cockpit/kubernetes' in log or ((deployment != 'openshift-enterprise' and installer is not since('3.11.218')
    and vars.openshift_cockpit_deployer_image is undefined) | unless_false
    and log is not search('router-\d+-deploy +0/1 +(Error|Pending)'))
  cause: '`cockpit/kubernetes` was withdrawn in March 2020. Origin installers before 3.11.218 still ask for it.'
  check: sudo docker pull docker.io/cockpit/kubernetes:latest
  expect: The pull fails.
  output_rules_out:
    - pattern: '(newer image|up to date) for \S*cockpit/kubernetes'
  fix: >-
    Set `openshift_hosted_manage_registry_console=false` to go without that console, or on 3.11 set
    `openshift_cockpit_deployer_image=registry.access.redhat.com/openshift3/registry-console:v3.11`. If the check
    still stops the run, add `docker_image_availability` to `openshift_disable_check`.
  evidence: source-verified
  sources:
    - https://github.com/openshift/openshift-ansible/issues/12115
    - https://github.com/openshift/openshift-ansible/pull/12122
    - https://github.com/cockpit-project/cockpit/issues/13654
    - https://github.com/okd-project/okd/issues/190
  examples:
    match:
      - |
        registry-console-1-deploy   0/1   Error   0   12m
    likely:
      - |-
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required container images are not available: docker.io/cockpit/kubernetes:latest Checked with: skopeo inspect"}
    reject:
      - |
        registry-console-1-deploy   0/1   Error   0   12m
        [OSEv3:vars]
        openshift_deployment_type=openshift-enterprise
      - |
        registry-console-1-deploy   0/1   Error   0   12m
        router-1-deploy             0/1   Error   0   13m
      - |-
        TASK [Run health checks (install) - EL] ***
        fatal: [m1.example.test]: FAILED! => {"msg": "One or more required container images are not available: docker.io/cockpit/kubernetes:latest, docker.io/openshift/origin-pod:v3.11 Checked with: skopeo inspect"}
    output_rules_out:
      - 'Status: Downloaded newer image for docker.io/cockpit/kubernetes:latest'
