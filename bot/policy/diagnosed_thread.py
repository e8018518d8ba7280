"""Diagnosing an issue from its whole conversation: the output of checks, withdrawn fixes and outcomes."""

from collections.abc import Hashable
from dataclasses import replace

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.model import Diagnosis
from bot.policy.context import Context
from bot.policy.conversation.phrases import says_already_given
from bot.policy.conversation.step_down import stepped_down
from bot.policy.markers import Answer
from bot.policy.snapshot import Snapshot
from bot.policy.source import SourceReader
from bot.policy.thread import Thread
from bot.report.secrets.find import mask_secrets
from bot.report.text import clean, without_quoted_speech
from bot.source.index import Checkout
from bot.source.revision import Revision


class DiagnosedThread(Thread):
    """A thread that can also say what is wrong, given all that has been said in it."""

    def __init__(self, snapshot: Snapshot, context: Context) -> None:
        super().__init__(snapshot, context)
        self.missing_source: Revision | None = None
        self._diagnoses: dict[Hashable, Diagnosis] = {}

    def diagnosis(self) -> Diagnosis:
        """Diagnose the current error, in the light of all that the thread has said since."""
        answer = self.answer if self.answer and not self.is_outdated(self.answer) else None
        outputs = {id: self._output_after(shown.after) for id, shown in answer.shown.items()} if answer else {}
        asked_after = answer.marker.output_asked_after if answer else None
        symptom_output = "" if asked_after is None else self._output_after(asked_after)
        helped = {outcome.fix for outcome in self.outcomes if outcome.helped}
        demoted = stepped_down(self.context.outcomes, self.pack, {*self.settings.pinned_fixes, *helped})
        retracted, outputs = self.retracted, {id: text for id, text in outputs.items() if text}
        key = (self.issue.title, frozenset(retracted), tuple(outputs.items()), symptom_output, demoted)
        if key not in self._diagnoses:
            diagnosis = diagnose(
                self.report,
                self.pack,
                retracted=retracted,
                outputs=outputs,
                symptom_output=symptom_output,
                stepped_down=demoted,
            )
            reader = SourceReader(self._checkout, self.context.wording, self.issue.url)
            earlier = self.answer.marker.source if self.answer else None
            self._diagnoses[key] = reader.annotate(diagnosis, earlier, {*retracted, *self.settings.disabled_fixes})
        return replace(self._diagnoses[key], missing=()) if self.request_ended else self._diagnoses[key]

    @property
    def request_ended(self) -> bool:
        """Whether to stop asking for facts, because a fix has helped or the reporter says that they gave them."""
        answers = self.ours(Answer)
        if answers and not self.is_outdated(answers[-1]) and any(o.helped for o in answers[-1].marker.outcomes):
            return True
        asked_in = next((own.comment.id for own in answers if own.marker.asked), None)
        return asked_in is not None and any(map(says_already_given, self.written_after(asked_in)))

    def _output_after(self, comment_id: int) -> str:
        """Return what the reporter has written since, masked along with the report so that its secrets stay hidden."""
        if not (later := clean("\n\n".join(map(without_quoted_speech, self.written_after(comment_id))))):
            return ""
        earlier = "\n".join(post.body for post in self.posts if post.id <= comment_id)
        masked = mask_secrets(f"{earlier}\n{later}", self.pack.vocabulary)
        return "\n".join(masked.split("\n")[-later.count("\n") - 1 :])  # Masking keeps the lines.

    def _checkout(self, revision: Revision) -> Checkout | None:
        checkout = self.context.sources(revision)
        if checkout is None and revision.repository:
            self.missing_source = revision
        return checkout
