"""This is a small made-up installer, with a helper that writes reports about it."""

JOIN = """\
- name: Join the nodes
  hosts: nodes
  pre_tasks:
    - name: Approve certificates
      command: approve {{ widget_approval_timeout }}
- name: Join new masters
  hosts: masters
  tasks:
    - block:
        - name: Approve certificates
          command: approve
      rescue:
        - name: Explain the refusal
          debug: {msg: !unsafe "{{ refused }}"}
- import_playbook: other.yml
"""

WIDGET = """\
---
# widget_old_colour is gone
- name: Align the widget
  command: align {{ widget_alignment_angle }} {{ openshift_widget_console_port }}
- name: Report errors
  fail:
    msg: The widget didn't come up
- name: Report errors
  fail: msg="Pods of {{ item }} are not ready"
- name: Restart the {{ unit }} service
  service: {name: "{{ unit }}"}
- when: widget_is_fragile
  assert:
    that: widget_tls_v12_enabled
- name: "{{ anything }}"
  ping:
- name: Wait
  pause:
"""

FILES = {
    "playbooks/join.yml": JOIN,
    "roles/widget/tasks/main.yml": WIDGET,
    "roles/widget/templates/widget.conf.j2": "# owner: {{ widget_owner_name }}\n",
    "roles/widget/defaults/main.yml": "openshift_widget_storage_kind: nfs\nansible_service_broker_image: x\n",
    "roles/widget/files/manifest.yml": "- name: Align the widget\n  image: widget\n",
    "roles/net/dns/handlers/main.yml": "- name: Wait\n  pause:\n",
    "roles/checks/action_plugins/removed.py": "REMOVED = ['openshift_node_kubelet_args']\n",
    "docs/variables.md": "widget_documented_only",
    "logo.png": b"\x89PNG\0widget_in_a_picture",
}

TAG = "openshift-ansible-3.11.43-1"
VERSION = f"$ git describe\n{TAG}"


def report(version=VERSION, task="widget : Align the widget", message="out of true", path=None, variables=""):
    inventory = f"[OSEv3:children]\nmasters\nnodes\n[OSEv3:vars]\n{variables}\n[masters]\nm1\n[nodes]\nm1"
    log = [f"TASK [{task}] ********", *([f"task path: {path}"] if path else [])]
    log.append(f'fatal: [m1]: FAILED! => {{"changed": false, "msg": "{message}"}}')
    blocks = [version, "\n".join(log), inventory if variables else ""]
    return "The install fails.\n\n" + "\n\n".join(f"```\n{block}\n```" for block in blocks if block)
