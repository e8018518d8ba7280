import pytest

from bot.github.files import MAX_ENTRIES, configures_the_bot, read_files

FORM = ".github/ISSUE_TEMPLATE/bug.yaml"
MARKDOWN = ".github/ISSUE_TEMPLATE/support request.md"
CHOOSER = ".github/ISSUE_TEMPLATE/config.yml"
LEGACY = ".github/ISSUE_TEMPLATE.md"
SETTINGS = ".github/triage.yml"
HUGE = "#" * (1024 * 1024 + 1)

# The repository's files, those of its owner's `.github` repository, and the templates that count.
TEMPLATES = {
    "none": ([], [], []),
    "the folder": ([FORM, MARKDOWN, CHOOSER, ".github/ISSUE_TEMPLATE/logo.png"], [], [FORM, MARKDOWN]),
    "the folder before the single file": ([FORM, LEGACY], [], [FORM]),
    "the owner's folder before the single file": ([LEGACY], [FORM], [FORM]),
    "single file in .github": ([LEGACY], ["ISSUE_TEMPLATE.md"], [LEGACY]),
    "single file at the root": (["issue_template.md"], [], ["issue_template.md"]),
    "single file in docs": (["docs/Issue_Template.md"], [], ["docs/Issue_Template.md"]),
    "single file beside a chooser": ([CHOOSER, LEGACY], [FORM], [LEGACY]),
    "the owner's folder": (["README.md"], [FORM], [FORM]),
    "the owner's single file": ([], ["ISSUE_TEMPLATE.md"], ["ISSUE_TEMPLATE.md"]),
    "a chooser turns the fallback off": ([CHOOSER], [FORM], []),
}


@pytest.mark.parametrize(("own", "owners", "expected"), TEMPLATES.values(), ids=TEMPLATES)
def test_templates_are_found_where_github_looks(github, repo, client, own, owners, expected):
    repo.push({path: path for path in own})
    if owners:
        github.add_repo("example/.github", files={path: path for path in owners}, installed=False)
    assert read_files(client, repo.name).texts == {path: path for path in expected}
    assert all(map(configures_the_bot, expected))


def test_settings_knowledge_and_owners(repo, client):
    wanted = [SETTINGS, "OWNERS", "OWNERS_ALIASES", ".github/triage/pack.yaml", ".github/triage/fixes/dns.yml"]
    repo.push({path: f"# {path} é" for path in [*wanted, ".github/triage/README.md", "roles/OWNERS"]})
    files = read_files(client, repo.name)
    assert (files.texts, files.problems) == ({path: f"# {path} é" for path in wanted}, [])
    assert all(map(configures_the_bot, wanted))


def test_a_byte_order_mark_is_dropped(repo, client):
    repo.push({SETTINGS: "dry_run: true".encode("utf-8-sig")})
    assert read_files(client, repo.name).texts == {SETTINGS: "dry_run: true"}


PROBLEMS = {
    "huge settings": ({SETTINGS: HUGE}, [".github/triage.yml: is larger than 1 MB"]),
    "huge template": ({FORM: HUGE}, []),
    "too much knowledge": (
        {f".github/triage/fixes/{number}.yaml": "" for number in range(MAX_ENTRIES + 1)},
        [".github/triage: holds more than 100 files and folders"],
    ),
}


@pytest.mark.parametrize(("files", "problems"), PROBLEMS.values(), ids=PROBLEMS)
def test_what_cannot_be_read_is_a_problem_if_it_is_ours(github, repo, client, files, problems):
    repo.push(files)
    found = read_files(client, repo.name)
    assert (found.texts, found.problems) == ({}, problems)
    assert len(github.requests) < 20
