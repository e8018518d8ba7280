import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.inventory import read_inventory
from bot.report.inventory.builder import MAX_GROUPS, MAX_RANGE
from bot.report.vocabulary import Vocabulary

WORDS = Vocabulary(
    host_groups=["cluster", "masters", "nodes", "etcd"],
    group_aliases={"minions": "nodes"},
    required_groups=["cluster", "masters", "nodes"],
    variables_group="cluster",
)
INI = """[cluster:children]
masters
nodes

[cluster:vars]
ansible_user=root
api_port=443

[masters]
m1.test

[nodes]
m1.test
n[1:2].test node_group='compute'
"""
YAML = """cluster:
  # the usual
  vars:
    ansible_user: root
    api_port: 443
  children:
    masters:
      hosts: m1.test
    nodes:
      hosts:
        m1.test:
        n[1:2].test: {node_group: compute}
"""
HOSTS = ["m1.test", "n1.test", "n2.test"]
GROUPS = {"cluster": HOSTS, "masters": ["m1.test"], "nodes": HOSTS}


def read(text):
    return read_inventory(text, WORDS)


def indented(text):
    return "".join(f"    {line}\n" for line in text.splitlines())


PASTES = {
    "bare": INI,
    "fenced": f"Mine:\n```ini\n{INI}```\nThanks",
    "fence never closed": f"```\n{INI}\n#### Version\n\nansible-2.6.5\n",
    "fence on its lines": f"```{INI.strip()}```\nrelease",
    "prose after": f"{INI}\nthanks\n\nThe log is in\ninstall.log\n",
    "a name after": f"{INI}Thanks\n",
    "os-release after": f'{INI}\nOur system:\nNAME="CentOS Linux"\ncentos-7\n',
    "indented": indented(INI),
    "double spaced": INI.replace("\n", "\n\n"),
    "lines joined": "Inventory file: " + "\n\n".join(part.replace("\n", " ") for part in INI.split("\n\n")),
    "all on one line": INI.replace("\n", " "),
    "comment marks lost": INI.replace("[masters]", "host group for masters\n\n[masters]").replace(
        "api_", "The port\napi_"
    ),
    "comments": INI.replace("m1.test\n\n", "m1.test # first\n#m2.test\n; m3.test\n#[etcd]\n\n"),
    "a remark beside a host": INI.replace("m1.test\n\n", "m1.test  <-- this one\n\n"),
    "bold headers": INI.replace("[masters]", "**[masters]**"),
    "escaped headers": INI.replace("[masters]", "\\[masters\\]"),
    "in two blocks": "```\n" + INI.replace("[masters]", "```\nand the hosts:\n```\n[masters]") + "```",
    "ansible.cfg beside it": f"```\n{INI}```\n```\n[defaults]\nhost_key_checking = False\n```",
    "YAML": YAML,
    "YAML amid prose": f"Mine is\n{YAML}\nWhat is wrong: no idea",
    "YAML indented": f"```yaml\n{indented(YAML)}```",
    "YAML with the fence on its lines": f"```{YAML.strip()}```",
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_every_paste_gives_the_same_inventory(text):
    inventory = read(text)
    assert {group: hosts for group, hosts in inventory.groups.items() if hosts} == GROUPS
    assert inventory.vars == {"cluster": {"ansible_user": "root", "api_port": 443}}
    assert inventory.host_vars == {"n1.test": {"node_group": "compute"}, "n2.test": {"node_group": "compute"}}
    assert inventory.whole


PARTIAL = {
    "variables elided": (INI.replace("api_port", "...\napi_port"), True),
    "variables elided in a comment": (INI.replace("api_port", "# [...]\napi_port"), True),
    "hosts elided": (INI + "<snip>\n", False),
    "YAML elided": (YAML.replace("    api_port", "    ...\n    api_port"), False),
    "YAML broken": (YAML + "       - oops\n", False),
    "called an excerpt": (f"The relevant part:\n```\n{INI}```", False),
    "no variables": (INI.replace("ansible_user=root\napi_port=443", ""), True),
    "a required group is absent": (INI.replace("[masters]\nm1.test", ""), False),
    "a required group was forgotten": (INI.replace("[masters]\nm1.test", "").replace("masters\n", ""), True),
    "only what was added": ("[cluster:children]\nnew\n[cluster:vars]\na=1\n[new]\nn3.test", False),
    "a child is absent": (INI.replace("masters\n", "masters\netcd\n"), False),
    "a value is cut off": (INI.replace("443", "[{'a': "), True),
    "group_vars are mentioned": (INI + "\nThe rest is in group_vars.", True),
    "variables from a file": (INI + "\nansible-playbook -e @more.yml site.yml", True),
}


@pytest.mark.parametrize(("text", "all_groups"), PARTIAL.values(), ids=PARTIAL)
def test_not_whole(text, all_groups):
    inventory = read(text)
    assert (inventory.whole, inventory.all_groups) == (False, all_groups)


def test_never_whole_where_variables_live_elsewhere():
    inventory = read_inventory(INI, WORDS.model_copy(update={"variables_group": None}))
    assert (inventory.whole, inventory.all_groups) == (False, True)


def test_a_second_inventory_is_not_merged():
    inventory = read(f"{INI}\nSame for me:\n{INI.replace('1.test', '9.test').replace('api_port', 'other_port')}")
    assert inventory.groups == GROUPS
    assert "other_port" not in inventory.vars["cluster"]


def test_a_full_inventory_wins_over_an_earlier_fragment():
    assert read(f"```\n[nodes]\nold1\n```\nAll of it:\n```\n{INI}```").groups == GROUPS


def test_a_host_that_may_have_lost_its_comment_mark_is_not_claimed():
    inventory = read(
        "[cluster:vars]\n\nThe user\n\nansible_user=root\n\n[masters] m1.test\n\n[nodes] m1.test\n\nn2.test"
    )
    assert inventory.groups["nodes"] == ["m1.test"]


HOST_LINES = {
    "padded range": ("n[08:10]", ["n08", "n09", "n10"]),
    "letters": ("n-[a:c]", ["n-a", "n-b", "n-c"]),
    "stride": ("n[1:5:2]", ["n1", "n3", "n5"]),
    "two ranges": ("r[1:2]n[a:b]", ["r1na", "r1nb", "r2na", "r2nb"]),
    "port": ("n1:2222", ["n1"]),
    "IPv6": ("2001:db8::1", ["2001:db8::1"]),
    "masked": ("ec2-**-1.test\n<node ip>\n10.x.x.x", ["ec2-**-1.test", "<node ip>", "10.x.x.x"]),
    "plain words": ("alpha\n\nbeta\n[etcd]", ["alpha", "beta"]),
    "wrapped": ("n1 labels=\"{'a': 'b',\n'c': 'd'}\"\nother", ["n1", "other"]),
    "repeated": ("n1\nn1 a=b", ["n1"]),
    "after a comment like a heading": ("n1\n\n## Infra nodes\nn2", ["n1", "n2"]),
    "former group name": ("n1\n[minions]\nn2", ["n1", "n2"]),
}


@pytest.mark.parametrize(("lines", "hosts"), HOST_LINES.values(), ids=HOST_LINES)
def test_hosts(lines, hosts):
    assert read(f"[nodes]\n{lines}\n").groups["nodes"] == hosts


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("True", True),
        ("true", "true"),
        ("3.10", 3.1),
        ('"3.10"  # quoted', "3.10"),
        ("-3.11.0", "-3.11.0"),
        ("[{'a': (1, None)}]", [{"a": [1, None]}]),
        ("[{'a': 1},\n  {'b': 2}]", [{"a": 1}, {"b": 2}]),
        ('{"a": true}', '{"a": true}'),
        ("{{ other }}", "{{ other }}"),
        ("--log-opt max_size=1M", "--log-opt max_size=1M"),
        ("'\\d'", "\\d"),
        ("1e999", "1e999"),
        ("{1, 2}", "{1, 2}"),
        ("'\\ud800'", "'\\ud800'"),
        ("", ""),
    ],
)
@pytest.mark.filterwarnings("ignore:.*invalid escape")
def test_values_are_typed_as_ansible_types_them(written, value):
    assert read(f"[all:vars]\nname={written}\n").vars["all"] == {"name": value}


def test_host_variables_are_unquoted_before_they_are_typed():
    inventory = read("[nodes]\nn1:22 labels=\"{'a': 'b c'}\" disks='[\"/dev/sdb\"]' on=True")
    assert inventory.host_vars["n1"] == {"ansible_port": 22, "labels": {"a": "b c"}, "disks": ["/dev/sdb"], "on": True}


LOOSE = {
    "lines without a header": ("I added\n```\nlog_level=2\n#old_level=1\n```", {"log_level": 2}),
    "group_vars": (
        "```yaml\nuse_dns: yes\ndns_servers:\n- 192.0.2.1\n```",
        {"use_dns": True, "dns_servers": ["192.0.2.1"]},
    ),
    "a mask is no alias": ("db_password: ********\ndb_port: 1", {"db_password": "********", "db_port": 1}),
    "vault": ("db_password: !vault |\n  $ANSIBLE_VAULT;1.1\n  6162", {"db_password": "{{ vault }}"}),
    "anchors": ("base_set: &b {a: 1}\nown_set:\n  <<: *b\n  c: 2", {"base_set": {"a": 1}, "own_set": {"a": 1, "c": 2}}),
    "extra": ("ansible-playbook -e a=1 \\\n --extra-vars \"b=x c='y z'\" site.yml", {"a": "1", "b": "x", "c": "y z"}),
    "extra as JSON": ("`ansible-playbook site.yml -e '{\"a\": true}'`", {"a": True}),
}


@pytest.mark.parametrize(("text", "variables"), LOOSE.values(), ids=LOOSE)
def test_variables_without_groups(text, variables):
    inventory = read(text)
    assert (inventory.groups, inventory.vars, inventory.whole) == ({}, {"all": variables}, False)


def test_extra_variables_win():
    assert read(f"```\n{INI}```\nansible-playbook -e api_port=8443 site.yml").vars["cluster"]["api_port"] == "8443"


def test_hosts_above_the_first_header_keep_their_variables():
    assert read("n1 ansible_host=192.0.2.1\n\n[nodes]\nn1").host_vars == {"n1": {"ansible_host": "192.0.2.1"}}


HOSTVARS = {"inventory_hostname": "n1", "api_port": 443, "groups": {"nodes": ["n1", "n2"]}, "omit": "x"}
DUMP = "n1 | SUCCESS => " + json.dumps({"hostvars[inventory_hostname]": HOSTVARS}, indent=4)
LISTING = {
    "_meta": {"hostvars": {"n1": {"api_port": 443}}},
    "all": {"children": ["nodes"]},
    "nodes": {"hosts": ["n1", "n2"]},
}
DUMPS = {"hostvars": DUMP + "\nThat is all.", "hostvars cut off": DUMP[:-20], "--list": json.dumps(LISTING, indent=4)}


@pytest.mark.parametrize("text", DUMPS.values(), ids=DUMPS)
def test_dumps(text):
    inventory = read(text)
    assert (inventory.groups["nodes"], inventory.host_vars) == (["n1", "n2"], {"n1": {"api_port": 443}})
    assert not inventory.whole


def test_yaml_that_lost_its_indentation():
    keys = "all:,hosts:,n1:,ip: 192.0.2.1,n2:,children:,masters:,hosts:,n1:,nodes:,hosts:,n2:,cluster:,children:,nodes:"
    inventory = read(keys.replace(",", "\n"))
    assert inventory.groups == {"all": ["n1", "n2"], "masters": ["n1"], "nodes": ["n2"], "cluster": ["n2"]}
    assert (inventory.host_vars, inventory.all_groups) == ({"n1": {"ip": "192.0.2.1"}}, False)


def test_an_empty_group_leaves_an_inventory_whole():
    assert read(INI.replace("[masters]\nm1.test", "[masters]")).whole


def test_joined_lines_with_groups_of_their_own():
    inventory = read('[site:children] infra\n\n[infra] alpha i2.test\n\n[site:vars] a_b = "x y" c_d=2')
    assert inventory.groups == {"infra": ["alpha", "i2.test"], "site": ["alpha", "i2.test"]}
    assert inventory.vars == {"site": {"a_b": "x y", "c_d": 2}}


def test_graph():
    inventory = read("@all:\n  |--@cluster:\n  |  |--@nodes:\n  |  |  |--n1\n  |--@etcd:\n  |  |--e1\n")
    assert (inventory.groups["cluster"], inventory.groups["etcd"]) == (["n1"], ["e1"])


@pytest.mark.parametrize(
    "text",
    [
        "Add an [etcd] section. It has one now.",
        "TASK [etcd] ***\nok: [nodes]\n",
        "[preflight]\nfailed\n",
        "[defaults]\nhost_key_checking = False\n",
        "- name: Play\n  hosts: nodes\n  gather_facts: no\n",
        "tls:\n  hosts:\n    - a.test\n",
        "fatal: [n1]: FAILED! => changed=true\n  msg: no\n  stderr_lines: <omitted>\n",
        "ansible_core==2.16\nconfig file = /etc/ansible/ansible.cfg",
    ],
)
def test_no_inventory(text):
    assert read(text) is None


BOMB = "".join(f"    v{n + 1}: &v{n + 1} [{f'*v{n}, ' * 9}]\n" for n in range(30))
HOSTILE = {
    "huge range": INI + "x[0:999999999]\n",
    "range just too large": INI + f"x[0:{MAX_RANGE}]\n",
    "ranges multiplied": INI + "x" + "[0:9]" * 30 + "\n",
    "many ranges": INI + "".join(f"x{n}-[1:{MAX_RANGE}] a={'b' * 500}\n" for n in range(20)),
    "many groups": INI + "".join(f"[g{n}]\nh{n}\n" for n in range(MAX_GROUPS)),
    "aliases": YAML + "other:\n  vars:\n    v0: &v0 [a]\n" + BOMB,
    "alias of itself": YAML + "other:\n  vars: &v {a: *v}\n",
    "deep YAML": YAML + "other:\n  vars:\n    a: " + "[" * 50_000,
}


@pytest.mark.parametrize("text", HOSTILE.values(), ids=HOSTILE)
def test_past_a_limit_the_rest_is_read_and_nothing_is_whole(text):
    inventory = read(text)
    assert (inventory.groups["masters"], inventory.vars["cluster"]["api_port"]) == (["m1.test"], 443)
    assert not inventory.whole
    assert len(json.dumps(vars(inventory))) < 5_000_000


def test_a_cycle_of_groups_is_walked_once():
    assert read(INI + "[nodes:children]\ncluster\n").groups == GROUPS


def test_a_deep_literal_stays_text():
    value = "[" * 5_000 + "]" * 5_000
    assert read(f"[all:vars]\na={value}").vars["all"]["a"] == value


NAMES = st.from_regex(r"[a-z]{1,5}_[a-z]{1,5}", fullmatch=True)
VALUES = st.recursive(
    st.booleans() | st.integers(-999, 999) | st.text("ab =#[{'\":,", max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=6,
)
HOST_LISTS = st.lists(st.from_regex(r"[a-u]{1,6}[0-9]?(\.test)?", fullmatch=True), min_size=1, max_size=4, unique=True)


@settings(derandomize=True, deadline=None)
@given(hosts=HOST_LISTS, variables=st.dictionaries(NAMES, VALUES, min_size=1, max_size=4))
def test_what_is_written_in_either_format_is_read_back(hosts, variables):
    ini = "\n".join(["[nodes]", *hosts, "[nodes:vars]", *(f"{name}={value!r}" for name, value in variables.items())])
    document = yaml.safe_dump({"nodes": {"hosts": dict.fromkeys(hosts), "vars": variables}}, sort_keys=False)
    for text in (ini, document):
        inventory = read(f"Mine:\n```\n{text}\n```\nThanks")
        assert (inventory.groups, inventory.vars) == ({"nodes": hosts}, {"nodes": variables})


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([INI, YAML, DUMP, BOMB]), st.integers(0, 99), st.integers(0, 299))))
def test_any_fragments_give_plain_data(fragments):
    inventory = read("".join(text[start:end] for text, start, end in fragments))
    assert inventory is None or json.loads(json.dumps(vars(inventory))) == vars(inventory)


def numbered(form, first=1):
    return "".join(form.format(number, line) + "\n" for number, line in enumerate(INI.splitlines(), first))


@pytest.mark.parametrize("form", ["{:6}\t{}", "{:3} {}", "{}:{}", "{:2} | {}"])
def test_line_numbers_are_not_part_of_an_inventory(form):
    assert read_inventory(numbered(form), WORDS) == read_inventory(INI, WORDS)


def test_line_numbers_show_that_an_inventory_is_an_excerpt():
    inventory = read_inventory(numbered("{:3} {}", first=20), WORDS)
    assert (inventory.groups["nodes"], inventory.whole) == (HOSTS, False)


@pytest.mark.parametrize("status", ["ok", "changed", "skipping", "failed", "fatal"])
@pytest.mark.parametrize("fence", ["", "```\n"])
def test_a_host_in_ansibles_output_is_no_group(status, fence):
    log = f"TASK [nodes]\n{status}: [m1.test]\nn1.test\n"
    assert read_inventory(f"{INI}{fence}\n{log}", WORDS) == read_inventory(INI, WORDS)


ADDRESSED = """all:
  hosts:
    m1:
      ip: 192.0.2.1
  children:
    masters:
      hosts:
        m1:
    nodes:
      hosts:
        m1:
        n1:
"""
FLAT = [line.strip() for line in ADDRESSED.splitlines()]
DUMPED_GROUPS = '"groups": {"all": ["m1", "n1"], "masters": ["m1"], "nodes": ["m1", "n1"]}'
DAMAGED = {
    **{mask: ADDRESSED.replace("192.0.2.1", mask) for mask in ("*.*.*.1", "[HIDDEN].1", "%IP%", "1.2.3.4 (note: new)")},
    "tabs": ADDRESSED.replace("  ", "\t"),
    "flat and double-spaced": "\n\n".join(FLAT),
    "flat with trailing spaces": "  \n".join(FLAT),
    "all on one line": f"Mine is {' '.join(FLAT)} ",
    "a dump with a gap": f'"hostvars[inventory_hostname]": {{\n"ip": "a",\n...\n{DUMPED_GROUPS}\n}}',
    "a dump's groups alone": f"...\n{DUMPED_GROUPS},\n...",
}


@pytest.mark.parametrize("text", DAMAGED.values(), ids=DAMAGED)
def test_damaged_yaml_and_dumps_keep_their_groups(text):
    groups = read(text).groups
    assert (groups["masters"], groups["nodes"]) == (["m1"], ["m1", "n1"])
