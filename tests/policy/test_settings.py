import pytest

from bot.policy.config.repository import InvalidConfiguration, configure
from bot.policy.config.settings import Settings
from bot.resources import library
from tests.policy.conftest import cases
from tests.policy.reports import KNOWLEDGE, KNOWN

PATH = ".github/triage.yml"


def configured(text, name="example/kubespray", path=PATH):
    return configure(name, {path: text}, library())


AS_SAVED = {
    "plain": "sweep:\n  enabled: true\n  exempt_labels: [security]\n",
    "by Notepad": "\ufeffsweep:\r\n  enabled: true\r\n  exempt_labels: [security]",
    "as Ansible's users write": "---\n# ours\nsweep:\n    enabled: yes\n    exempt_labels:\n    - security\n...\n",
    "from a web page": "sweep:\n\xa0\xa0enabled: True\n\xa0\xa0exempt_labels: [“security”]\n",
    "one item and empty keys": "labels:\ndisabled_fixes:\nsweep:\n  enabled: true\n  exempt_labels: security",
}


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it(text):
    assert configured(text).settings == Settings(sweep={"enabled": True, "exempt_labels": ["security"]})


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n"])
def test_an_empty_file_means_the_defaults(text):
    assert configured(text).settings == Settings()


def test_either_spelling_of_the_name_but_not_both():
    assert configured("dry_run: true", path=".github/triage.yaml").settings.dry_run
    with pytest.raises(InvalidConfiguration, match="keep one"):
        configure("example/kubespray", {PATH: "", ".github/triage.yaml": ""}, library())


INVALID = {
    "a misspelt key": ("\ndryrun: true", "line 2: dryrun: unknown key; did you mean dry_run?"),
    "a misspelt empty key": ("swep:", "line 1: swep: unknown key; did you mean sweep?"),
    "a nested key": (
        "sweep:\n\n  stale_days: 3",
        "line 3: sweep.stale_days: unknown key; did you mean stale_after_days?",
    ),
    "a lost indent": ("sweep:\nenabled: true", "line 2: enabled: belongs under sweep"),
    "a stray indent": ("sweep:\n  prow: true", "line 2: sweep.prow: belongs at the top level"),
    "a quoted switch": ("dry_run: 'false'", "line 1: dry_run: should be true or false"),
    "a unit": ("sweep:\n  stale_after_days: 90d", "line 2: sweep.stale_after_days: should be a whole number"),
    "no days": (
        "sweep:\n  close_after_days: 0",
        "line 2: sweep.close_after_days: should be greater than or equal to 1",
    ),
    "a switch for a section": ("sweep: true", "line 1: sweep: should hold lines of the form key: value"),
    "no space after the colon": ("dry_run:true", "line 1: should hold lines of the form key: value"),
    "a number for a key": ("prow: true\n1: 2", "line 2: "),
    "a tab": ("sweep:\n\tenabled: true", "line 2: indent with spaces, not tabs"),
    "a repeated key": ("prow: true\nprow: false", "line 2: prow is given twice"),
    "an unclosed quote": ("pack: 'ansible\nprow: true\n", "from line 1"),
    "an alias": ("a: &a [1]\nb: *a", "line 2: aliases are not allowed"),
    "a control character": ("prow: \x00", "control characters"),
    "an unknown pack": ("\npack: kubesprey", "line 2: pack: should be one of auto, ansible, kubespray"),
    "an unknown fix": ("disabled_fixes:\n  - no-such-thing", "line 2: disabled_fixes: there is no no-such-thing"),
    "an unknown command": (
        "commands:\n  maintainers_only:\n  - close\n  - asign",
        "line 4: commands.maintainers_only: there is no command asign; did you mean assign?",
    ),
    "one label for two jobs": ("labels:\n  stale: Known-Fix", "line 1: labels: known_fix and stale are both named"),
    "a long label": (f"labels:\n  stale: {'x' * 51}", "line 2: labels.stale: String should have at most 50"),
    "too long": ("#" * 20_001, "longer than 20,000 characters"),
}


@pytest.mark.parametrize(("text", "problem"), cases(INVALID))
def test_an_error_names_its_line_and_cause(text, problem):
    with pytest.raises(InvalidConfiguration) as raised:
        configured(text)
    [message] = raised.value.problems
    assert message.startswith(f"{PATH}: ")
    assert problem in message


@pytest.mark.parametrize(
    ("name", "text", "packs"),
    [
        ("example/kubespray", "", ["kubespray"]),
        ("example/kubespray", "pack: ansible", ["ansible"]),
        ("example/installer", "", ["ansible", "kubespray", "openshift-ansible"]),
    ],
)
def test_the_pack_comes_from_the_settings_then_the_name_then_the_report(name, text, packs):
    assert list(configured(text, name).packs) == packs


def test_a_disabled_fix_is_not_offered(project):
    project.configure("disabled_fixes: [widget-cache-full]")
    assert project.open(KNOWN).bot_comments == []


def review(project):
    return project.bot.review_settings(project.repo).actions


def test_invalid_settings_get_one_notice_and_nothing_else(project, github, repo):
    project.configure("dryrun: true")
    issue = project.open(KNOWN)
    project.say(issue, "/close")
    review(project)
    assert (review(project), len(github.writes)) == ((), 1)
    notice = repo.issues[2]
    assert "`.github/triage.yml`: `line 2: dryrun: unknown key; did you mean dry_run?`" in notice.body

    project.configure("")
    repo.push({".github/triage/pack.yaml": "fixes: [{id: broken}]"})
    assert review(project) == ("edit notice #2",)
    assert "`.github/triage/pack.yaml`: `broken: title" in notice.body

    repo.push(KNOWLEDGE)
    assert review(project) == ("close notice #2",)
    assert (project.reconcile(notice), review(project)) == ((), ())


def test_a_notice_that_a_maintainer_closed_returns_only_for_a_new_problem(project, repo):
    project.configure("dryrun: true")
    review(project)
    repo.issues[1].close()
    assert review(project) == ()
    project.configure("prow: maybe")
    review(project)
    assert repo.issues[2].state == "open"
