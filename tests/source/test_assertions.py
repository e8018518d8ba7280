import pytest

from tests.source.shop import facts, failure

FIRST = "till_count >= till_minimum and groups['tills'] | length > 1"
SECOND = 'till_mode in ["till_port"] and till_password != till_pin_token'
AT = "[`main.yml:19`](roles/till/tasks/main.yml#L19)"


def said(condition, inventory="", task="till : Check the till", **more):
    result = {"assertion": condition, "evaluated_to": False, "msg": "Assertion failed", **more}
    return facts(failure(result, task=task, inventory=inventory)).get("assertion-conditions")


def test_the_condition_that_failed_with_its_values():
    assert said(FIRST, "[tills]\nt1 till_count=2\nt2 till_count=9\n[tills:vars]\ntill_count=7") == (
        f"Of the 2 conditions at {AT}, the one that failed is `{FIRST}`. "
        "You set `till_count` to `2`; the default of `till_minimum` is `4`."
    )


def test_a_default_is_not_given_for_a_variable_that_the_report_sets():
    assert "default" not in said(FIRST, "ansible-playbook site.yml -e till_minimum=9")


def test_groups_that_disagree_give_no_value():
    assert "You set" not in said(FIRST, "[tills]\nt1\n[tills:vars]\ntill_count=1\n[all:vars]\ntill_count=2")


@pytest.mark.parametrize("secrets", ["", "till_password=s3cr3t-Pw-77\ntill_pin_token=1234"])
def test_no_secret_is_repeated_and_a_quoted_word_is_no_variable(secrets):
    assert said(SECOND, f"[all:vars]\ntill_mode=@fast\n{secrets}").endswith("`. You set `till_mode` to `@fast`.")


def test_all_conditions_are_given_if_the_log_names_none():
    message = facts(failure("Assertion failed", task="till : Check the till"))["assertion-conditions"]
    assert message.startswith(f"The assertion at {AT} requires `{FIRST}` and `{SECOND}`.")


def test_the_item_of_a_loop():
    result = {"assertion": "groups.get(item)", "evaluated_to": False, "item": "stores", "msg": "Assertion failed"}
    text = failure(result, task="till : Check each").replace("fatal: [t1]: FAILED!", "failed: [t1] (item=stores)")
    assert facts(text)["assertion-conditions"].endswith("It failed for the item `stores`.")


def test_nothing_is_said_of_a_condition_that_the_source_lacks_or_of_an_assertion_with_a_message():
    assert said("till_count > 99") is None
    assert said("till_count > 0", task="till : Check politely", msg="There is no till") is None
