"""Pasted YAML is read or passed over, whatever its tags, anchors and scalars."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.inventory import read_inventory
from bot.report.vocabulary import Vocabulary

TAGS = ["", "!", "!!bool", "!!int", "!!float", "!!null", "!!set", "!!binary", "!!timestamp", "!unsafe", "!vault"]
TAGS += ["!!python/object:os.system", "!<tag:yaml.org,2002:bool>", "!<%ff>", "!%c3", "!e!a", "&a", "&a !", "? "]
VALUES = ['"yes\\n"', '"1\\n"', "''", "maybe", "0x_", "0b_", "-0_", "._", "1:_", ".nan", "1e999", "2020-13-45", "="]
VALUES += [
    "|\n        no\n",
    "*a",
    "[*a]",
    "{<<: *a}",
    "{[1]: 2}",
    "{",
    '"\\ud800"',
    '"\\U99999999"',
    "~",
    "<<",
    "\x7f",
]
NODE = st.tuples(st.sampled_from(TAGS), st.sampled_from(VALUES)).map(" ".join)
PLACES = [
    "all:\n  hosts:\n    n1:\n      debug: {}\n  vars:\n    other: {}\n",
    "all:\n  hosts: {}\n  children: {}\n",
    "all:\n  hosts:\n    {}: {}\n",
    "all:\nhosts:\nn1:\ndebug: {}\nother: {}\n",
    "some_setting: {}\nother_setting: {}\n",
    "hostvars[n1]:\n  groups: {}\n  group_names: {}\n",
    '{{"_meta": {{"hostvars": {}}}, "all": {}}}',
    "ansible-playbook -e '{{a: {}, b: {}}}' site.yml",
]


def test_a_tagged_scalar_is_text():
    inventory = read_inventory('all:\n  hosts:\n    n1:\n  vars:\n    debug: ! "yes\\n"\n', Vocabulary())
    assert inventory.vars == {"all": {"debug": "yes\n"}}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(PLACES), NODE, NODE)
def test_any_tagged_yaml_gives_plain_data(place, first, second):
    inventory = read_inventory(place.format(first, second), Vocabulary())
    data = [inventory.groups, inventory.vars, inventory.host_vars] if inventory else []
    assert json.loads(json.dumps(data, allow_nan=False)) == data
