"""Drafting an entry without a thread, as `knowledge draft` does."""

import yaml

from bot.diagnosis.diagnose import diagnose
from bot.policy.learning.entry import draft_entry
from bot.policy.learning.failure_phrases import failure_phrases
from bot.policy.learning.fix_text import read_fix_text
from bot.policy.learning.privacy import Privacy
from bot.report.reader import read_report
from bot.resources import library, wording
from tests.policy.learning.drafts import ANSWER
from tests.policy.reports import failure

URLS = [f"https://example.test/a/b/issues/{number}" for number in (1, 2)]


def read(error, files=None):
    pack = library().customised("ansible", files or {})
    report = read_report("", failure(error), pack.vocabulary)
    privacy = Privacy(report, [], pack.vocabulary)
    return diagnose(report, pack), failure_phrases(report.failure, privacy), read_fix_text(ANSWER, privacy)


def test_an_unconfirmed_entry_is_only_possible_until_a_person_vouches_for_it():
    error = "The sprocket is bent out of shape"
    same, other = (read(text)[1].example for text in (f"{error} again", "The disk has melted away"))
    draft = draft_entry(
        *read(error),
        number=1,
        source=URLS[0],
        wording=wording(),
        unconfirmed=True,
        more_sources=URLS,
        more_examples=[same, other],
    )
    entry = yaml.safe_load(draft.text)
    assert entry["sources"] == URLS and entry["examples"] == {"match": [read(error)[1].example, same]}
    unread = read(error, {draft.path: draft.text})[0]
    assert [offer.entry.id for offer in unread.offers] == [draft.id] and not unread.likely and not draft.sure
    assert read(error, {draft.path: draft.text.replace("unconfirmed", "maintainer-stated")})[0].likely
