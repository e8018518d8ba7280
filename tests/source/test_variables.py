import pytest

from bot.source.index import Index
from tests.source.shop import SHOP, facts, failure, undefined

PLAY = "in the play `Open the shop` on `tills`"
WHERE_SET = {
    "till_port": "only in the defaults of the role `till` ([`main.yml:1`](roles/till/defaults/main.yml#L1)). "
    "Ansible loads that file by itself only in a play that uses the role.",
    "till_float": "only by `set_fact` in the role `till` ([`float.yml:3`](roles/till/tasks/float.yml#L3)), if "
    f"`not broke`, `till_is_new`, `till_has_float` and 1 more, {PLAY}, with the tags `float` and `till`.",
    # A dynamic include passes on its conditions, but not its tags.
    "till_late": "only by `set_fact` in the role `till` ([`late.yml:1`](roles/till/tasks/late.yml#L1)), "
    f"if `shop_is_open`, {PLAY}.",
    "till_prices": "only in a file of variables ([`prices.yml:1`](roles/till/vars/prices.yml#L1)), "
    f"if `till_has_prices` and `shop_is_open`, {PLAY}, with the tag `till`.",
    "drawer_state": "only by `register` in the role `till` ([`main.yml:10`](roles/till/tasks/main.yml#L10)), "
    f"if `till_has_drawer` and `shop_is_open`, {PLAY}, with the tag `till`.",
    "shop_hours": "only as a variable of the play `Open the shop` ([`site.yml:4`](site.yml#L4)).",
    # Two plays use this role, and they have no condition in common.
    "shelf_height": "only by `set_fact` in the role `shelf` ([`main.yml:1`](roles/shelf/tasks/main.yml#L1)).",
    "shelf_width": "in the defaults of the role `shelf` ([`main.yml:1`](roles/shelf/defaults/main.yml#L1)). "
    "It is also set at [`shelf/tasks/main.yml:1`](roles/shelf/tasks/main.yml#L1).",
}


@pytest.mark.parametrize(("name", "rest"), WHERE_SET.items(), ids=WHERE_SET)
def test_where_a_variable_is_set(name, rest):
    assert facts(failure(undefined(name))) == {"variable-where-set": f"`{name}` is set {rest}"}


NEVER_SET = {
    "till_flaot": "this version of the installer that sets `till_flaot`. It does set the similar `till_float`.",
    "my_own_name": "this version of the installer that sets or reads `my_own_name`.",
    "till_owner": "this version's roles and playbooks that sets `till_owner`. It is shown as an inventory setting in "
    "[`all.yml.sample:2`](group_vars/all.yml.sample#L2).",
}


@pytest.mark.parametrize(("name", "rest"), NEVER_SET.items(), ids=NEVER_SET)
def test_a_variable_that_nothing_sets(name, rest):
    assert facts(failure(undefined(name))) == {"variable-never-set": f"I find nothing in {rest}"}


@pytest.mark.parametrize(
    "name",
    ["ansible_hostname", "inventory_dir", "role_path", "item", "bank_auth", "till_fact", "till_peer", "lane_one_open"],
)
def test_nothing_is_said_of_what_ansible_a_module_a_loop_or_a_computed_name_may_set(name):
    assert facts(failure(undefined(name))) == {}


def test_nothing_is_said_about_a_task_that_is_not_the_installers():
    assert facts(failure(undefined("till_port"), task="mine : Count the cash")) == {}


def test_nothing_is_said_from_the_tag_below_a_commit_that_we_lack():
    assert facts(failure(undefined("till_port"), version="$ git describe\nv1.2.3-2-g1234abc"), ref="v1.2.3") == {}


def test_a_task_that_only_changes_a_variable_does_not_lead():
    change = "- set_fact: {shelf_height: '{{ shelf_height + 1 }}'}"
    index = Index.of((SHOP | {"roles/till/tasks/late.yml": change}).items())
    [message] = facts(failure(undefined("shelf_height")), index=index).values()
    assert message.startswith("`shelf_height` is set by `set_fact` in the role `shelf`")


@pytest.mark.parametrize("include", ["'{{ item }}'", "'{{ base }}/tasks/float.yml'", "float.yml"])
def test_a_second_way_to_a_file_removes_the_conditions_of_the_first(include):
    index = Index.of((SHOP | {"roles/till/tasks/other.yml": f"- include_tasks: {include}"}).items())
    [message] = facts(failure(undefined("till_float")), index=index).values()
    assert message.endswith("if `not broke` and `till_is_new`.")


@pytest.mark.parametrize(
    "message",
    [
        "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'till_port'",
        "object of type 'HostVarsVars' has no attribute 'till_port'",
        "One or more undefined variables: 'dict object' has no attribute 'till_port'",
    ],
)
def test_a_default_is_not_in_hostvars(message):
    assert "`hostvars`, which does not hold a role's" in facts(failure(message))["variable-where-set"]


def test_for_another_hosts_variable_a_fact_comes_before_a_default():
    message = facts(failure("object of type 'HostVarsVars' has no attribute 'shelf_width'"))["variable-where-set"]
    assert message.startswith("`shelf_width` is set by `set_fact`")


def test_the_result_of_a_task_that_may_have_been_skipped():
    message = "'dict object' has no attribute 'stdout'"
    assert facts(failure(message, task="till : Print the drawer")) == {
        "variable-where-set": "`drawer_state` is the result of the task at "
        "[`main.yml:10`](roles/till/tasks/main.yml#L10), which runs only if `till_has_drawer`. "
        "A skipped task's result has no `stdout`."
    }
    assert facts(failure(message, task="till : Print the drawer if there is one")) == {}


def test_the_sources_text_stays_text():
    tasks = "- set_fact: {odd_one: 1}\n  when: '`@maintainer <!-- x'\n"
    index = Index.of((SHOP | {"roles/a)b/tasks/main.yml": tasks}).items())
    [message] = facts(failure(undefined("odd_one")), index=index).values()
    assert message.endswith("(roles/a%29b/tasks/main.yml#L1)), if `'@maintainer <! -- x`.")
