import pytest
import yaml

from bot.packs.files import PackError
from bot.resources import library

FIX = {
    "id": "disk-full",
    "title": "The disk is full",
    "symptoms": [{"message": "No space left on device"}],
    "cause": "Images filled it.",
    "fix": "Prune them.",
    "sources": ["https://example.test/issues/1"],
}


def fix(**changes):
    return yaml.safe_dump({key: value for key, value in (FIX | changes).items() if value is not None})


@pytest.mark.parametrize(
    "text",
    [fix(), yaml.safe_dump([FIX]), yaml.safe_dump({"fixes": [FIX]}), "\ufeff" + fix().replace("\n", "\r\n")],
    ids=["one fix", "a list", "a pack file", "saved on Windows"],
)
def test_own_entries_add_to_the_pack(text):
    pack = library().customised("kubespray", {"disk.yml": text, "README.md": "Not YAML: [", "empty.yaml": ""})
    assert pack.fixes.keys() == library().pack("kubespray").fixes.keys() | {"disk-full"}
    assert "disk-full" not in library().pack("kubespray").fixes


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Ask @someone.", "Ask @\u2060someone."),
        ("Ask &#64;someone.", "Ask &amp;#64;someone."),
        ('See <img src="x"> <!-- x -->', 'See &lt;img src="x"> &lt;!-- x -->'),
        ("![a](https://example.test/a.png)", "\\![a](https://example.test/a.png)"),
        ("A stray ` and @someone", "A stray \\` and @\u2060someone"),
        ("Pass `-e @vars.yml` as root@host, see <https://example.test/@a>.", None),
        ("Set this:\n```ini\nkey=<path> @file\n```", None),
    ],
)
def test_own_sentences_mention_nobody_and_hold_no_image_or_html(written, shown):
    entry = library().customised("ansible", {"a.yaml": fix(cause=written, fix=written)}).fixes["disk-full"]
    assert (entry.cause, entry.fix) == (shown or written,) * 2


def test_own_entries_override_and_disable():
    files = {"ldap.yaml": fix(id="control-plane-ldap-ca-missing")}
    pack = library().customised("openshift-ansible", files, disabled=["csr-node-cannot-reach-api", "etcd-count-even"])
    assert pack.fixes["control-plane-ldap-ca-missing"].title == "The disk is full"
    assert "csr-node-cannot-reach-api" not in pack.fixes
    assert "etcd-count-even" not in pack.rules


def test_a_pack_with_its_own_name_stands_on_the_base_pack():
    files = {"pack.yaml": "name: ceph\nvocabulary: {secret_variables: [ceph_mon_seed]}"}
    pack, base = library().customised("kubespray", files), library().pack("ansible")
    assert (pack.name, pack.fixes.keys()) == ("ceph", base.fixes.keys())
    assert pack.vocabulary.secret_variables == [*base.vocabulary.secret_variables, "ceph_mon_seed"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (fix(cause=None), "a.yaml: disk-full: cause: this field is required"),
        (fix(id=None), "a.yaml: entry 1: id: this field is required"),
        (fix(fixx="x"), "a.yaml: disk-full: fixx: unknown field"),
        (fix(symptoms=[{"mesage": "x"}]), "a.yaml: disk-full: symptoms.0.mesage: unknown field"),
        (fix(symptoms=[{"message": "!!"}]), "a.yaml: disk-full: symptoms: a task or message needs at least one word"),
        (fix(symptoms=["no-such"]), "a.yaml: disk-full: symptoms: no shared symptom is named 'no-such'"),
        (fix(symptoms=[{"pattern": "(?<=a)b"}]), "a.yaml: disk-full: symptoms: not an RE2 pattern"),
        (fix(symptoms=[{"pattern": ".{900}x"}]), "a.yaml: disk-full: symptoms: the pattern is too costly"),
        (fix(applies="log is search('(')"), "a.yaml: disk-full: applies: not an RE2 pattern"),
        (fix(instead_of=["gone"]), "a.yaml: disk-full: instead_of: no other fix is named 'gone'"),
        (fix(because="{{ nonsense }}"), "a.yaml: disk-full: because: unknown name"),
        (fix(sources=["javascript:alert(1)"]), "a.yaml: disk-full: sources.0: "),
        (yaml.safe_dump([FIX]) * 2, "a.yaml: disk-full: id: another fix has this name"),
        (fix() + "cause: again", "a.yaml: line 9: cause is given twice"),
        ("let: {a: b, b: a}", "a.yaml: let: a: it depends on itself"),
        ("data: {a: &x [1], b: *x}", "a.yaml: line 1: aliases are not allowed"),
        ("[" * 21 + "]" * 21, "a.yaml: line 1: nested more than 20 levels deep"),
        ("[" * 100_000, "a.yaml: line 1: "),
        ("data: {day: 2020-13-45}", "a.yaml: line 1: this value is not a valid timestamp"),
        ("data:\n  a: !!bool maybe", "a.yaml: line 2: this value is not a valid bool"),
        ("data:\n  a: !!timestamp soon", "a.yaml: line 2: this value is not a valid timestamp"),
        ("data:\n  a: !!int ''", "a.yaml: line 2: this value is not a valid int"),
        (f"```yaml\n{fix()}```\n", "a.yaml: line 1: a code fence is not YAML"),
        (f"{fix()}```\n", "a.yaml: line 9: a code fence is not YAML"),
        (fix().replace("id: ", "id:\u00a0"), "a.yaml: line 3: a non-breaking space"),
        ("let:\n\u00a0\u00a0a: b", "a.yaml: line 2: a non-breaking space"),
        (yaml.safe_dump([FIX]).replace("  ", "\u00a0\u00a0"), "a.yaml: line 2: a non-breaking space"),
        (fix(excludes=["gone"]), "a.yaml: disk-full: excludes: no other fix is named 'gone'"),
        (fix(output_confirms=[{"message": "x"}]), "a.yaml: disk-full: output_confirms: the fix has no `check`"),
        ("fixes:\n\t- id: a", "a.yaml: line 2: a tab is used for indentation"),
        ("just words", "a.yaml: should be a mapping of fields"),
        ("extends: nothing", "there is no pack 'nothing'"),
        ("#" * 2_000_001, "the files hold more than 2,000,000 characters"),
    ],
    ids=lambda value: value[:50],
)
def test_problems_name_file_entry_and_field(text, problem):
    with pytest.raises(PackError) as raised:
        library().customised("ansible", {"a.yaml": text})
    [found] = raised.value.problems
    assert found.startswith(problem)


def test_many_costly_patterns_are_refused_together():
    files = {f"{n}.yaml": fix(id=f"f{n}", symptoms=[{"pattern": f".{{100}}{n}"}]) for n in range(100)}
    with pytest.raises(PackError, match="too many patterns"):
        library().customised("ansible", files)


@pytest.mark.parametrize(
    ("text", "pack"),
    [
        ("[OSEv3:children]", "openshift-ansible"),
        ("TASK [kubernetes/preinstall : Stop if bad hostname]", "kubespray"),
        ("Unlike OpenShift, Kubespray runs kubeadm", "kubespray"),
        ("TASK [nginx : start]", "ansible"),
    ],
)
def test_recognise(text, pack):
    assert library().recognise(text) == pack


def test_a_fork_gets_its_upstreams_pack():
    assert library().for_repository("example/Kubespray") == "kubespray"
    assert library().for_repository("example/site") is None
