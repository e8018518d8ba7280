"""This is a made-up installer with no pack. It sets variables in every way that the index knows."""

import json

from bot.diagnosis.diagnose import diagnose
from bot.policy.source import SourceReader
from bot.report.reader import read_report
from bot.resources import library, wording
from bot.source.index import Checkout, Index

SHOP = {
    "site.yml": """\
- name: Open the shop
  hosts: tills
  vars:
    shop_hours: 9
  vars_files: [roles/till/defaults/main.yml]
  roles:
    - {role: till, tags: till, when: shop_is_open}
    - shelf
- hosts: stores
  roles:
    - {role: shelf, when: shop_has_store}
""",
    "roles/till/defaults/main.yml": """\
till_port: 80
till_minimum: 4
till_password: hunter22
till_version: "{{ shop_version }}"
till_checksum: "{{ till_checksums[arch][till_version] }}"
till_checksums:
  amd64: {v1.9.0: a, v1.10.0: b, v1.10.2: c, v1.11.0: d, v2.0.0: e}
  arm: {v1.9.0: a}
till_colours: {red: 1, green: 2}
till_sizes: {small: 1}
""",
    "roles/till/tasks/main.yml": """\
- name: Count the cash
  command: count {{ till_flaot }} {{ till_owner }} {{ till_colours[colour] }} {{ groups.tills }} {{ till_fact }}
- import_tasks: float.yml
  when: till_has_float
  tags: [float]
- include_tasks: late.yml
  tags: late
- include_vars: prices.yml
  when: till_has_prices
- name: Read the drawer
  command: read
  register: drawer_state
  when: till_has_drawer
- name: Print the drawer
  debug: {msg: "{{ drawer_state.stdout }}"}
- name: Print the drawer if there is one
  debug: {msg: "{{ drawer_state.stdout }}"}
  when: till_has_drawer
- name: Check the till
  assert:
    that:
      - till_count >= till_minimum and groups['tills'] | length > 1
      - till_mode in ["till_port"] and till_password != till_pin_token
- name: Check politely
  assert: {that: till_count > 0, msg: There is no till}
- name: Check each
  assert: {that: "groups.get(item)"}
  loop: [tills, stores]
- set_fact: {"lane_{{ item }}_open": true, till_sizes: "{{ other }}"}
- bank_auth: {}
""",
    "roles/till/tasks/float.yml": """\
- when: till_is_new
  block:
    - set_fact: till_float=10
      when: not broke
""",
    "roles/till/tasks/late.yml": "- set_fact: {till_late: true}\n",
    "roles/till/vars/prices.yml": "till_prices: []\n",
    "roles/till/templates/till.j2": "{% for till_peer in x %}{{ hostvars[till_peer].till_port }} {{ lane_one_open }}",
    "roles/till/library/till_facts": "module.exit_json(ansible_facts={'till_fact': 1})\n",
    "roles/shelf/tasks/main.yml": "- set_fact: {shelf_height: 2, shelf_width: 1}\n",
    "roles/shelf/defaults/main.yml": "shelf_width: 3\n",
    "roles/shelf/vars/debian.yml": "shelf_packages: {'1.1': a, '1.2': b}\n",
    "roles/shelf/vars/redhat.yml": "shelf_packages: {'1.1': a}\n",
    "group_vars/all.yml.sample": "---\n#till_owner: me\n",
}
INDEX = Index.of(SHOP.items())
BLOB = "https://github.com/acme/shop-ansible/blob/v1.2.3/"


def undefined(name):
    return f"The task includes an option with an undefined variable. The error was: '{name}' is undefined"


def failure(result, task="till : Count the cash", version="$ git describe\nv1.2.3", inventory=""):
    """Write a report. `result` is the error's message, or the whole of the task's result."""
    result = json.dumps({"msg": result} if isinstance(result, str) else result)
    blocks = [version, f"TASK [{task}] ****\nfatal: [t1]: FAILED! => {result}", inventory]
    return "The install fails.\n\n" + "\n\n".join(f"```\n{block}\n```" for block in blocks if block)


def annotated(text, index=INDEX, ref=None, **options):
    pack = library().pack("ansible")
    url = "https://github.com/acme/shop-ansible/issues/1"
    reader = SourceReader(lambda revision: index and Checkout(ref or revision.refs[0], index), wording(), url)
    return reader.annotate(diagnose(read_report("", text, pack.vocabulary), pack), **options)


def facts(text, **options):
    """Return the message of each fact by its id, with the start of each link left out."""
    findings = annotated(text, **options).findings
    return {finding.id: finding.message.replace(BLOB, "") for finding in findings if finding.from_source}
