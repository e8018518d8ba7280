import json
import re

import jsonschema
import pytest
import yaml

from bot.cli.schemas import json_schema
from bot.resources import ROOT
from tests.cli.running import triage_bot
from tests.packs.test_library import fix

GUIDE = (ROOT / "docs" / "packs.md").read_text()


def save_from_guide(folder):
    """Write the files that the guide shows, each of which opens with its path in a comment."""
    for text, path in re.findall(r"```yaml\n(# (\S+\.yaml)\n.*?)```", GUIDE, re.DOTALL):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def test_the_shipped_packs_pass():
    status, output, errors = triage_bot("knowledge", "check", ROOT / "knowledge")
    assert (status, errors) == (0, "")
    assert output.count("all examples pass") == 3


def test_the_guides_first_fix_passes_and_is_offered(tmp_path):
    checkout = tmp_path / "kubespray"
    save_from_guide(checkout)
    assert triage_bot("knowledge", "check", cwd=checkout)[:2] == (
        0,
        "triage (pack kubespray): 1 fixes, 1 rules, all examples pass\n",
    )
    report = b"It fails with: 429 Too Many Requests from mirror.example.test"
    _, output, _ = triage_bot("check", "-", "--pack", ".github/triage", stdin=report, cwd=checkout)
    assert output.startswith("**Likely cause: the mirror limits anonymous downloads.**")


def test_the_guides_pack_reads_another_installer(tmp_path):
    save_from_guide(tmp_path)
    assert triage_bot("knowledge", "check", tmp_path / "shopfloor")[0] == 0
    report = b"It fails on shopfloor-deploy 4.2.1\n```\n[brokers]\nb1\n[brokers:vars]\nbroker_seed=k3J9x0qLm2\n```"
    result = json.loads(triage_bot("check", "-", "--pack", tmp_path / "shopfloor", "--json", stdin=report)[1])
    assert (result["pack"], result["versions"]["installer"]) == ("shopfloor", "4.2.1")
    assert [secret["name"] for secret in result["secrets"]] == ["broker_seed"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (
            b"    - 'Download",
            b"    - 'Not that one'\n    #",
            "mirror.yaml: mirror-rate-limit: examples.likely.0: it does not",
        ),
        (b"cause:", b"caus:", "mirror.yaml: mirror-rate-limit: caus: unknown field"),
        (b"anonymous", b"anonym\xe9", "mirror.yaml: not UTF-8 text"),
    ],
)
def test_a_fault_is_named_and_gives_status_1(tmp_path, old, new, problem):
    save_from_guide(tmp_path)
    path = tmp_path / ".github/triage/mirror.yaml"
    path.write_bytes(path.read_bytes().replace(old, new))
    status, _, errors = triage_bot("knowledge", "check", tmp_path)
    assert status == 1
    assert problem in errors


def test_replacing_a_shipped_name_is_a_warning(tmp_path):
    (tmp_path / "terms.yaml").write_text("extends: kubespray\nsymptoms: {etcd-unhealthy: {signs: [{message: ill}]}}")
    status, _, errors = triage_bot("knowledge", "check", tmp_path)
    assert status == 0
    assert "symptoms: etcd-unhealthy: this replaces the one in the pack kubespray" in errors


@pytest.mark.parametrize("name", ["pack", "settings"])
def test_the_published_schemas_are_current(name):
    published = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
    assert published == json_schema(name), f"run: triage-bot knowledge schema {name} > schemas/{name}.schema.json"


def test_an_editor_accepts_our_files_and_marks_a_slip(tmp_path):
    save_from_guide(tmp_path)
    validator = jsonschema.Draft202012Validator(json_schema("pack"))
    for path in [*tmp_path.rglob("*.yaml"), *ROOT.glob("knowledge/kubespray/**/*.yaml")]:
        validator.validate(yaml.load(path.read_text(), yaml.CSafeLoader))
    assert not validator.is_valid({"id": "no-cause", "title": "A fix without its other fields"})


def test_an_example_that_only_mentions_its_task_is_a_warning(tmp_path):
    entry = fix(symptoms=[{"task": "Wait for the broker"}], examples={"match": ["Wait for the broker"]})
    (tmp_path / "broker.yaml").write_text(entry)
    status, _, errors = triage_bot("knowledge", "check", tmp_path)
    assert status == 0
    assert "does not say that this task failed" in errors
