# Settings that Ansible cannot work out, whichever playbooks read them.
rules:
  - id: setting-needs-undefined-variable
    each: failure.undefined_in
    when: item is string
    severity: error
    message: >-
      Your setting {{ item }} takes its value from {{ failure.undefined }}, which is undefined. Define that variable, or
      write the value itself without the braces.
    variables: "{{ item }}"
    explains: [{error: undefined-variable}]
    sources:
      - https://github.com/ansible/ansible/blob/v2.9.27/docs/docsite/rst/user_guide/playbooks_variables.rst
    examples:
      match:
        - |
          [all:vars]
          registry_user={{ REGISTRY_USER }}

          fatal: [n1]: FAILED! => {"msg": "'REGISTRY_USER' is undefined"}
      reject:
        - |
          [all:vars]
          registry_user=deploy

          fatal: [n1]: FAILED! => {"msg": "'REGISTRY_USER' is undefined"}
