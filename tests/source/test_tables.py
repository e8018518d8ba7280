import pytest

from tests.source.shop import facts, failure

TABLE = "The table [`till_checksums`](roles/till/defaults/main.yml#L6)"
LOOKUP = "{{ till_checksums[arch][till_version] }}"
RANGE = "Its keys run from `v1.9.0` to `v2.0.0`"


@pytest.mark.parametrize(
    "message",
    [
        f"The error was: {LOOKUP}: 'dict object' has no attribute 'v1.10.3'. 'dict object' has no attribute 'v1.10.3'",
        f"{{u'a': u'{{{{ till_checksum }}}}'}}: {LOOKUP}: 'dict object' has no attribute u'v1.10.3'",
        "AnsibleUndefinedVariable: 'ansible.parsing.yaml.objects.AnsibleMapping object' has no attribute 'v1.10.3'",
        "error while evaluating conditional (downloads.till.enabled): 'dict object' has no attribute 'v1.10.3'",
        "Error while resolving value for 'msg': object of type 'dict' has no attribute 'v1.10.3'",
    ],
)
def test_a_missing_version_in_any_wording(message):
    said = f"{TABLE} has no `v1.10.3`. {RANGE}, and the nearest is `v1.10.2`."
    assert facts(failure(message)) == {"key-not-in-table": said}


def lacks(key, lookup=""):
    return f"The error was: {lookup}{': ' if lookup else ''}'dict object' has no attribute '{key}'"


SAID = {
    "the inventory's variable leads to the table": (
        lacks("v3.1.4"),
        "[all:vars]\nshop_version=v3.1.4",
        f"{TABLE} has no `v3.1.4`, your `shop_version`. {RANGE}.",
    ),
    "another spelling": (lacks("1.10.0", LOOKUP), "", "and the nearest is `v1.10.0`."),
    "one architecture": (lacks("v1.10.0", LOOKUP), "", "has `v1.10.0` for `amd64`, but not for `arm`."),
    "the first level": (lacks("mips", LOOKUP), "[all:vars]\narch=mips", "Its keys are `amd64` and `arm`."),
    "a word": (lacks("blue", "{{ till_colours[colour] }}"), "", "has no `blue`. Its keys are `red` and `green`."),
    "one system": (lacks("1.2", "{{ shelf_packages[v] }}"), "", "for `debian.yml`, but not for `redhat.yml`."),
    "a number": ("{{ shelf_packages[v] }}: dict object has no element 1.3", "", "their keys are `1.1` and `1.2`."),
}


@pytest.mark.parametrize(("message", "inventory", "ending"), SAID.values(), ids=SAID)
def test_which_keys_exist(message, inventory, ending):
    assert facts(failure(message, inventory=inventory))["key-not-in-table"].endswith(ending)


SILENT = {
    "a group": (lacks("tills"), ""),
    "a group beside a table": (lacks("tills", "{{ till_colours[groups[name][0]] ~ groups[name] }}"), ""),
    "a fact": (lacks("ansible_default_ipv4"), ""),
    "a word that either level could lack": (lacks("latest", LOOKUP), ""),
    "a version like none of the tables'": (lacks("7.7.7"), ""),
    "an address": (lacks("10.0.0.1"), ""),
    "a key that the source has": (lacks("v1.9.0", LOOKUP), ""),
    "a table that is also computed": (lacks("large", "{{ till_sizes[size] }}"), ""),
    "a table of the reporter's": (lacks("blue", "{{ till_colours[c] }}"), "[all:vars]\ntill_colours={'pink': 1}"),
    "Python's own error": ("{{ till_colours[c] }}: 'dict' object has no attribute 'iteritems'", ""),
}


@pytest.mark.parametrize(("message", "inventory"), SILENT.values(), ids=SILENT)
def test_no_table_is_named_without_proof(message, inventory):
    assert facts(failure(message, inventory=inventory)) == {}
