"""A cause whose fix depends on the release or the error gives each reporter the one that works for them."""

from pathlib import Path

import pytest
import yaml

from bot.diagnosis.facts import evaluator_for
from bot.diagnosis.fixes import offer_by_id
from bot.diagnosis.signs import Signs
from bot.report.reader import read_report
from bot.resources import library
from tests.diagnosis.test_weighing import failed


def kubespray(version):
    return f"Kubespray version: v{version}\n"


def openshift(version):
    return f"openshift-ansible-{version}-1\n"


VERSION_LINES = {"kubespray": kubespray, "openshift-ansible": openshift}
TABLES = yaml.safe_load(Path(__file__).with_name("fix_for.yaml").read_text(encoding="utf-8"))
ROWS = [(name, id, row) for name, table in TABLES.items() for id, rows in table.items() for row in rows]


def report_of(name, row):
    assert set(row) <= {"version", "text", "task", "error", "gets"}
    body = VERSION_LINES[name](row["version"]) if "version" in row else ""
    body += row.get("text", "")
    if "task" in row or "error" in row:
        message = row.get("error", "It broke").replace('"', '\\"')
        body += "\n\n" + failed(row.get("task", "Run the step"), message)
    return read_report("It fails", body, library().pack(name).vocabulary)


def fix_given(name, id, row):
    return offer_by_id(report_of(name, row), library().pack(name), id).fix


@pytest.mark.parametrize(("name", "id", "row"), ROWS, ids=[f"{id}: {row['gets']}" for _, id, row in ROWS])
def test_the_fix_fits_the_report(name, id, row):
    pack, report = library().pack(name), report_of(name, row)
    cause = pack.fixes[id]
    assert [variant.fix for variant in cause.fix_for if row["gets"] in variant.fix] == [fix_given(name, id, row)]
    # `offer_by_id` does not ask whether the cause applies, but a diagnosis does.
    assert evaluator_for(report, pack, Signs(report).log).holds(cause.applies) is not False


def test_every_shipped_variant_is_reached_by_a_row():
    # A cause of the base pack needs its rows under only one of the packs that inherit it.
    reached = {(id, fix_given(name, id, row)) for name, id, row in ROWS}
    unreached = {
        f"{id}: {' and '.join(variant.when)}"
        for name in library().names
        for id, cause in library().pack(name).fixes.items()
        for variant in cause.fix_for
        if (id, variant.fix) not in reached
    }
    assert not unreached, "Add a row to fix_for.yaml for:\n" + "\n".join(sorted(unreached))


def test_kubespray_2_9_regenerates_the_api_certificate_on_a_rerun():
    assert "rerun `cluster.yml`" in fix_given("kubespray", "api-address-not-in-certificate", {"version": "2.9.0"})
