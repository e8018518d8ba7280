data:
  # Each range runs from its first tag up to, and without, its second, and so does a range of pre-release builds.
  # The ranges do not overlap, so a report is told of one minimum. `branch` is for a report that names only the branch.
  ansible_minimums:
    - {first: "3.6.49", until: "3.7", ansible: "2.2.2"}
    - {first: "3.7", until: "3.7.1", until_build: 126, ansible: "2.2.2"}
    - {first: "3.7", until: "3.7.26", first_build: 126, ansible: "2.3"}
    - {first: "3.7.26", until: "3.8", ansible: "2.3.2"}
    - {first: "3.9", until: "3.9.1", until_build: 11, ansible: "2.4"}
    - {first: "3.9", until: "3.9.8", first_build: 11, ansible: "2.4.1"}
    - {first: "3.9.8", until: "3.10", ansible: "2.4.3"}
    - {first: "3.10", until: "3.10.1", ansible: "2.4.1"}  # the first builds of 3.10.0 asked for no more
    - {first: "3.10.1", until: "3.11", ansible: "2.4.3"}
    - {first: "3.11", until: "3.11.1", until_build: 6, ansible: "2.4.3"}
    - {first: "3.11", until: "3.11.1", first_build: 6, until_build: 18, ansible: "2.6"}
    - {first: "3.11", until: "3.11.1", first_build: 18, until_build: 36, ansible: "2.6.2"}
    # The last build is 35, so this row is for a 3.11.0 with no build number. No tag from v3.11.0 on asks for less.
    - {first: "3.11", until: "3.11.1", first_build: 36, ansible: "2.5.7"}
    - {first: "3.11.1", until: "3.11.23", ansible: "2.6.2"}
    - {first: "3.11.23", until: "3.11.30", ansible: "2.6.5"}
    - {first: "3.11.30", until: "3.11.91", ansible: "2.5.7"}
    - {first: "3.11.91", until: "3.11.93", ansible: "2.6"}
    - {first: "3.11.93", until: "3.12", branch: "3.11", ansible: "2.5.7"}
rules:
  - id: ansible-below-minimum
    each: data.ansible_minimums
    when:
      - ansible is before(item.ansible)
      - (installer is since(item.first) and installer is before(item.until)) or installer == item.branch
      - item.first_build is undefined or (run.build >= item.first_build) | unless_false
      - item.until_build is undefined or run.build < item.until_build
    severity: error
    message: This release of the installer needs Ansible {{ item.ansible }} or later, and you run {{ ansible }}.
    explains: [{message: Current Ansible version is not supported}, {pattern: 'Current Ansible version \(.*\) is not supported'}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.11/roles/lib_utils/callback_plugins/aa_version_requirement.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.7.0-0.125.0/callback_plugins/aa_version_requirement.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.9.0-0.10.0/callback_plugins/aa_version_requirement.py
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.0-0.5.0/roles/lib_utils/callback_plugins/aa_version_requirement.py
    examples:
      match:
        - |
          openshift-ansible-3.11.25-1
          ansible 2.6.2
        - |
          openshift-ansible-3.7.0-0.126.0
          ansible 2.2.3.0
        - |
          openshift-ansible-3.9.0-0.11.0
          ansible 2.4.0.0
        - |
          openshift-ansible-3.11.0-0.1.0
          ansible 2.4.2.0
        - |
          openshift-ansible-3.11.0-0.18.0
          ansible 2.6.1
        - |
          openshift-ansible branch release-3.11
          ansible 2.4.6.0
      reject:
        - |
          openshift-ansible-3.11.43-1
          ansible 2.6.2
        - |
          openshift-ansible-3.10.0-0.2.0
          ansible 2.4.2.0
        - |
          openshift-ansible-3.7.0-0.125.0
          ansible 2.2.3.0
        - |
          openshift-ansible-3.9.0-0.10.0
          ansible 2.4.0.0
        - |
          openshift-ansible-3.11.0-0.1.0
          ansible 2.4.3.0

  - id: ansible-above-ceiling
    when:
      - ansible is since('2.8')
      - >-
        (installer is series('3.9', '3.10') and installer is since('3.9.82', '3.10.149'))
        or (installer is since('3.11.116') and installer is before('3.11.119'))
    severity: error
    message: This installer refuses Ansible 2.8 and newer, and you run {{ ansible }}. Use 2.6 or 2.7.
    explains: [{pattern: 'Current Ansible version \(.*\) is not supported'}]
    sources: [https://github.com/openshift/openshift-ansible/blob/release-3.10/roles/lib_utils/callback_plugins/aa_version_requirement.py]
    examples:
      match:
        - |
          openshift-ansible-3.10.149-1
          ansible 2.8.1
      reject:
        - |
          openshift-ansible-3.11.119-1
          ansible 2.8.1

  - id: ansible-version-compared-as-text
    when:
      - ansible is since('2.10')
      - installer is since('3.6') and installer is before('3.9.77', '3.10.136', '3.11.35')
      - not (installer is series('3.9', '3.10') and installer is since('3.9.82', '3.10.149'))
      # As text, 2.20 sorts after 2.2.2, which is the most that 3.6 and the first builds of 3.7.0 ask for.
      - >-
        ansible is before('2.20') or ansible is since('3.0')
        or (installer is since('3.7') and (line is not series('3.7.0') or run.build >= 126) | unless_false)
    severity: error
    message: This installer compares versions as text, so it takes Ansible {{ ansible }} for too old and refuses it.
    explains: [{pattern: 'Current Ansible version \(.*\) is not supported'}]
    sources:
      - https://github.com/openshift/openshift-ansible/blob/release-3.7/callback_plugins/aa_version_requirement.py
      - https://github.com/openshift/openshift-ansible/blob/release-3.6/callback_plugins/aa_version_requirement.py
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          ansible 2.10.3
        - |
          openshift-ansible-3.7.23-1
          ansible 2.20.1
      reject:
        - |
          openshift-ansible-3.10.47-1
          ansible 2.6.5
        - |
          openshift-ansible-3.6.173.0.96-1
          ansible 2.20.1

  - id: ansible-2-7-known-to-fail
    when: [ansible is series('2.7'), installer is since('3.11.23'), installer is before('3.11.91')]
    severity: note
    message: This installer's README says that Ansible 2.7 is known to fail, and you run {{ ansible }}. It asks for 2.6.5 or a later 2.6.
    sources: [https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.43-1/README.md]
    examples:
      match:
        - |
          openshift-ansible-3.11.43-1
          ansible 2.7.1
      reject:
        - |
          openshift-ansible-3.11.43-1
          ansible 2.6.5

  - id: ansible-2-5-unsupported
    when:
      - ansible is series('2.5')
      - installer is series('3.10') and installer is before('3.10.149')
      - (line is not series('3.10.0') or run.build >= 32) | unless_false
    severity: note
    message: This installer's README does not support Ansible 2.5, and you run {{ ansible }}.
    sources:
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.47-1/README.md
      - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.10.0-0.32.0/README.md
    examples:
      match:
        - |
          openshift-ansible-3.10.47-1
          ansible 2.5.3
        - |
          openshift-ansible-3.10.0-0.32.0
          ansible 2.5.3
        - |
          openshift-ansible-3.10.148-1
          ansible 2.5.3
      reject:
        - |
          openshift-ansible-3.10.47-1
          ansible 2.6.5
        - |
          openshift-ansible-3.10.0-0.31.0
          ansible 2.5.3
