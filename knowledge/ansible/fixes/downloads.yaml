# Files that a task fetches.
- id: download-not-found
  title: The server answered, but has no file at that address
  general: true
  symptoms:
    - pattern: HTTP Error (404|410)\b
  applies: >-
    (failure.output is not search('Status code was')) | unless_false
  cause: >-
    The address is usually built from a version, an architecture and a base URL. One of them is wrong, your mirror
    lacks the file, or its publisher has moved it.
  check: curl -sSILm20 URL_FROM_THE_ERROR | grep ^HTTP
  where: on the host that the error names
  expect: Its last line has `404` or `410`.
  fix: >-
    Compare the URL in the error with what the publisher offers, and correct the version or mirror that you set. If
    you set neither, try the newest release of the playbooks.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/modules/get_url.py
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/module_utils/urls.py
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"dest": "/tmp/broker.tgz", "msg": "Request failed", "response": "HTTP Error 404: Not Found"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"dest": "/tmp/broker.tgz", "msg": "Request failed", "response": "HTTP Error 503: Service Unavailable"}
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found"}

- id: download-refused
  title: The server, or a proxy on the way, refused the download
  general: true
  symptoms:
    - pattern: 'HTTP Error (40[137]|429|50[0234])\b|Tunnel connection failed: \d'
  applies: >-
    (failure.output is not search('Status code was')) | unless_false
  cause: >-
    From 500 up the server or proxy is in trouble, and 429 is a rate limit. 401, 403 and 407 mean that it wants
    credentials, or blocks you.
  check: curl -sSILm20 URL_FROM_THE_ERROR | grep -iE '^(HTTP|server|via)'
  where: on the host that the error names
  expect: It shows the same status, and who gave it.
  fix: >-
    After 429 or a status from 500 up, try again later. Otherwise correct the playbooks' proxy or credential
    settings, or use a mirror that the host may reach.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/modules/get_url.py
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/module_utils/urls.py
    - https://github.com/ceph/ceph-ansible/commit/97028d90046ec7e08caacc9c7bc49c3203e8304f
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"dest": "/tmp/broker.tgz", "msg": "Request failed", "response": "HTTP Error 504: Gateway Timeout"}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"dest": "/tmp/broker.tgz", "msg": "Request failed", "response": "HTTP Error 404: Not Found"}
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Status code was 503 and not [200]: HTTP Error 503: Service Unavailable"}

- id: download-has-other-checksum
  title: The downloaded file is not the one whose checksum the playbooks have
  general: true
  symptoms:
    - pattern: The checksum for \S+ did not match
  cause: >-
    Usually you chose another version than the checksum is for, a proxy or mirror sent something else, or the playbooks'
    checksum is wrong.
  check: curl -sSLo /tmp/download URL_FROM_THE_ERROR; file /tmp/download; sha256sum /tmp/download
  where: on the host that the error names
  expect: The file is not of the expected kind, or its sum differs from the playbooks'.
  fix: >-
    If it is a web page or cut short, repair the proxy or mirror. If it matches the publisher's own checksum, set
    that for your version, or use a release of the playbooks that has it. Do not turn the check off.
  evidence: unconfirmed
  sources:
    - https://github.com/ansible/ansible/blob/v2.17.5/lib/ansible/modules/get_url.py
  examples:
    match:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "The checksum for /tmp/broker.tgz did not match 1f2e; it was 3d4c."}
    reject:
      - |-
        TASK [Configure the broker] ***
        fatal: [n1.example.test]: FAILED! => {"msg": "Unable to find a checksum for file 'broker.tgz'"}
