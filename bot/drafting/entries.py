"""Drafting an entry for each recurring failure that has an answer and no fix yet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal, NamedTuple, get_args

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.examples import failing_examples
from bot.diagnosis.signs import Signs
from bot.drafting.failures import PastReport, Recurring, lacks_a_fix, recurring
from bot.drafting.threads import Threads
from bot.packs.defusing import defused
from bot.packs.files import PackError, parse_file
from bot.packs.pack import Pack
from bot.packs.validation import find_problems
from bot.policy.config.repository import RepositoryConfig
from bot.policy.learning.entry import MAX_EXAMPLES, DraftEntry, draft_entry
from bot.policy.learning.failure_phrases import FailurePhrases, failure_phrases
from bot.policy.learning.fix_text import Block, read_fix_text, shows_a_secret
from bot.policy.learning.privacy import Privacy
from bot.policy.learning.thread_answer import AnswerKind, ThreadAnswer, find_answer
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Snapshot
from bot.report.signature import signature, signature_of

# Only this many of a failure's answers are drafted from, and only this many of its reports are tried on the entry.
MAX_TRIED = 5

Obstacle = Literal["unanswered", "vague", "not offered", "no room"]


class _Answered(NamedTuple):
    report: PastReport
    answer: ThreadAnswer


@dataclass(frozen=True, eq=False)
class Drafted:
    """An entry, with the failure and the answer that it was drafted from."""

    entry: DraftEntry
    failure: Recurring
    answer: ThreadAnswer
    unquoted: list[Block]  # the answer's words, if no maintainer wrote them and so the fix only links them


@dataclass(frozen=True)
class Undrafted:
    """A recurring failure that has no fix and got no entry."""

    failure: Recurring
    obstacle: Obstacle
    answer: ThreadAnswer | None = None


@dataclass(frozen=True)
class Drafter:
    """This drafts entries for one pack from one repository's threads."""

    threads: Threads
    config: RepositoryConfig
    pack: Pack
    wording: Wording

    def draft(self, reports: Iterable[PastReport]) -> tuple[list[Drafted], list[Undrafted]]:
        """Return the entries, commonest first, and the failures that are left without one."""
        drafted: list[Drafted] = []
        left: list[Undrafted] = []
        for failure in filter(lacks_a_fix, recurring(reports)):
            if _is_matched(failure, drafted):
                continue
            if isinstance(outcome := self._draft(failure), Drafted):
                drafted.append(outcome)
            else:
                left.append(outcome)
        pack = self.pack_with(drafted)
        offered = [each for each in drafted if _is_offered(each, pack)]
        left = [each for each in left if not _is_matched(each.failure, offered)]
        left += [Undrafted(each.failure, "not offered", each.answer) for each in drafted if each not in offered]
        return offered, left

    def pack_with(self, drafted: Iterable[Drafted]) -> Pack:
        """Return the pack as it would be once these entries were pushed."""
        return self.pack.extended(defused(parse_file(each.entry.path, each.entry.text)) for each in drafted)

    def phrases(self, past: PastReport) -> FailurePhrases | None:
        """Return the words of a report's failure, without the reporter's secrets and hosts."""
        return failure_phrases(past.report.failure, self._privacy(past)) if past.report.failure else None

    def _draft(self, failure: Recurring) -> Drafted | Undrafted:
        answered = [_Answered(past, answer) for past in failure if (answer := self._answer(past))]
        if not answered:
            return Undrafted(failure, "unanswered")
        answered.sort(key=lambda each: (get_args(AnswerKind).index(each.answer.kind), not each.answer.by_maintainer))
        drafts = (self._entry(each, failure, answered) for each in answered[:MAX_TRIED])
        return next(filter(None, drafts), None) or Undrafted(failure, "vague", answered[0].answer)

    def _answer(self, past: PastReport) -> ThreadAnswer | None:
        """Return a thread's answer, unless the reporter had another failure, or none yet, when it came."""
        snapshot = self.threads.snapshot(past.number)
        answer = find_answer(
            snapshot.issue,
            snapshot.comments,
            is_maintainer=self.threads.is_maintainer,
            is_robot=self.config.settings.is_robot,
            closing_pull=self.threads.closing_pulls.get(past.number),
        )
        if answer is None:
            return None
        earlier = tuple(takewhile(lambda comment: comment is not answer.comment, snapshot.comments))
        if not (past.in_reply or any(comment.author.same_as(snapshot.issue.author) for comment in earlier)):
            return answer
        then = signature(self.config.read(Snapshot(snapshot.issue, earlier)))
        return answer if then and then.digest == past.signature.digest else None

    def _entry(self, chosen: _Answered, failure: Recurring, answered: Sequence[_Answered]) -> Drafted | None:
        """Draft from one answer. Return None if the error says too little to be recognised by."""
        past, answer = chosen
        phrases = self.phrases(past)
        if phrases is None or phrases.generic or past.signature.generic or not phrases.phrases:
            return None
        if len({each.signature.task for each in failure}) > 1 and _tells_alone(phrases.phrases[0]):
            phrases = replace(phrases, task="")  # it was renamed, or the error stops several tasks
        privacy = self._privacy(past)
        words = read_fix_text(answer.comment.body, privacy) if answer.comment else []
        if shows_a_secret(words, privacy):
            words = []
        others = (self.phrases(other) for other in failure[:MAX_EXAMPLES] if other is not past)
        entry = draft_entry(
            diagnose(past.report, self.pack),
            phrases,
            words if answer.by_maintainer else [],
            number=past.number,
            source=answer.url,
            wording=self.wording,
            unconfirmed=True,
            more_sources=[
                *(each.answer.url for each in answered),
                *(self.threads.issues[each.number].url for each in failure),
            ],
            more_examples=[other.example for other in others if other],
        )
        return Drafted(entry, failure, answer, [] if answer.by_maintainer else words) if self._is_sound(entry) else None

    def _is_sound(self, entry: DraftEntry) -> bool:
        """Say whether the entry would pass `knowledge check`, and would replace no other."""
        try:
            files = {entry.path: parse_file(entry.path, entry.text)}
        except PackError:
            return False
        return not (
            entry.id in self.pack.fixes or find_problems(files, self.pack) or any(failing_examples(files, self.pack))
        )

    def _privacy(self, past: PastReport) -> Privacy:
        issue, comments = self.threads.issues[past.number], self.threads.comments.get(past.number, [])
        posts = [issue.title, issue.body, *(comment.body for comment in comments)]
        own = [issue.body, *(comment.body for comment in comments if comment.author.same_as(issue.author))]
        return Privacy(past.report, posts, self.pack.vocabulary, own_posts=own)


def _tells_alone(phrase: str) -> bool:
    """Say whether these words identify a failure without its task's name."""
    found = signature_of("", phrase)
    return found is not None and not found.generic


def _is_matched(failure: Recurring, drafted: Iterable[Drafted]) -> bool:
    """Say whether one of these entries recognises this failure too, although its signature differs."""
    return bool(Signs(failure[0].report).matches(each.entry.sign for each in drafted))


def _is_offered(drafted: Drafted, pack: Pack) -> bool:
    """Say whether a report of the failure would be shown the entry. A likely cause hides it, for one."""
    offers = (offer for past in drafted.failure[:MAX_TRIED] for offer in diagnose(past.report, pack).offers)
    return any(offer.entry.id == drafted.entry.id for offer in offers)
