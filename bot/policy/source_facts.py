"""Word the facts that the installer's source gives about a failure. None of them is a guess at the cause."""

import re
from dataclasses import dataclass
from typing import Any

from bot.packs.pack import Pack
from bot.policy.render.wording import Wording
from bot.report.model import Failure, Report
from bot.source.assertions import explain_assertion
from bot.source.errors import Missing, is_template_error, read_missing
from bot.source.index import Checkout
from bot.source.locate import fitting_tasks
from bot.source.notes import Fact
from bot.source.playbooks import role_of
from bot.source.revision import Revision
from bot.source.tables import explain_key
from bot.source.tags import newer_tag
from bot.source.tasks import Task
from bot.source.unread import is_indirect
from bot.source.variables import explain_attribute, explain_variable

WHERE_SET = "variable-where-set"
NEVER_SET = "variable-never-set"
MISSING_KEY = "key-not-in-table"
ASSERTION = "assertion-conditions"
NEWER_TAG = "newer-tag-exists"
FACT_IDS = (WHERE_SET, NEVER_SET, MISSING_KEY, ASSERTION, NEWER_TAG)

# A commit that is further above its tag than this is probably on the way to the next line, and not behind at all.
MAX_COMMITS_ABOVE_TAG = 50


@dataclass(frozen=True)
class FactFinder:
    """This looks one report's failure up in the source at the reporter's version."""

    report: Report
    pack: Pack
    revision: Revision
    checkout: Checkout
    wording: Wording

    def facts(self) -> list[Fact]:
        """Return at most one explanation, and then the newer tag. A task that the source lacks gets neither."""
        failure, index = self.report.failure, self.checkout.index
        tasks = fitting_tasks(failure, index) if failure else []
        if not failure or not index.tasks or (failure.task and not tasks):
            return []
        task = tasks[0] if len(tasks) == 1 else None
        missing = read_missing(failure)
        facts = []
        if self.checkout.ref == self.revision.refs[0]:  # otherwise the commits above the tag may have changed anything
            facts.append(self._missing(missing, task, bool(tasks)) if missing else self._assertion(task))
        if tasks and self._is_the_installers(failure, missing, tasks):
            facts.append(self._newer_tag(task))
        return [fact for fact in facts if fact]

    def _missing(self, missing: Missing, task: Task | None, in_installer: bool) -> Fact | None:
        index = self.checkout.index
        if missing.kind != "key":
            variable = explain_variable(missing, task, index)
        elif table := explain_key(missing, task.lookups if task else (), self.report, index):
            names = (table.table, table.setting) if table.setting else (table.table,)
            return self._fact(MISSING_KEY, "source-key", names, table=table)
        else:
            variable = explain_attribute(missing, task, index)
        if not variable or not (in_installer or variable.mentioned):
            return None
        # Ansible sets its own variables and facts, and a pack may know of names that are assembled at run time.
        if is_indirect(variable.name, self.report, self.pack) and (
            variable.name.startswith("ansible_") or not variable.places
        ):
            return None
        id = WHERE_SET if variable.places else NEVER_SET
        return self._fact(id, "source-variable", (variable.name,), variable=variable, role_of=role_of)

    def _assertion(self, task: Task | None) -> Fact | None:
        assertion = task and explain_assertion(task, self.report, self.pack.vocabulary, self.checkout.index)
        if not assertion:
            return None
        return self._fact(ASSERTION, "source-assertion", tuple(assertion.values), assertion=assertion, task=task)

    def _is_the_installers(self, failure: Failure, missing: Missing | None, tasks: list[Task]) -> bool:
        """Tell whether the error is about a template or a variable of the installer.

        A missing fact, inventory group or setting comes from the reporter's set-up, which no newer tag would change.
        """
        if not missing:
            return is_template_error(failure)
        index, name = self.checkout.index, missing.name
        if name.startswith("ansible_") and name not in index.definitions:
            return False
        if missing.kind != "key":
            kinds = {place.kind for place in index.definitions.get(name, ())}
            return kinds != {"sample"} and bool(kinds or name in index.names)
        lookups = (*missing.nearby, *(lookup for task in tasks for lookup in task.lookups))
        of_the_setup = (lookup for lookup in lookups if lookup.name == "groups" or lookup.name.startswith("ansible_"))
        is_group = name in self.pack.vocabulary.host_groups
        return not is_group and all(lookup.position(name) is None for lookup in of_the_setup)

    def _newer_tag(self, task: Task | None) -> Fact | None:
        tag = self.revision.tag
        # A commit's index may have been made for a report that gave another tag, so compare again.
        if not tag or not (newer := newer_tag(tag, [self.checkout.index.newer_tag or ""])):
            return None
        above = re.search(rf"{re.escape(tag)}-(\d{{1,9}})-g", self.report.text)
        if above and int(above[1]) > MAX_COMMITS_ABOVE_TAG:
            return None
        history = task and self.revision.history(newer, task.path)
        return self._fact(NEWER_TAG, "source-newer", (), tag=tag, newer=newer, above=bool(above), history=history)

    def _fact(self, id: str, template: str, variables: tuple[str, ...], **context: Any) -> Fact:
        text = self.wording.render(template, locate=self._locate, **context)
        return Fact(id, " ".join(text.split()), variables)

    def _locate(self, path: str, line: int) -> str | None:
        return self.revision.location(self.checkout.ref, path, line).url
