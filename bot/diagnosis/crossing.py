"""Cross every sign that names a task with errors that have nothing to do with the task's job.

An entry that shows for such an error, although its pack does not say that it should, would mislead.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from bot.diagnosis.errors import OVERRIDING
from bot.diagnosis.facts import evaluator_for
from bot.diagnosis.signs import Signs
from bot.diagnosis.weighing import weigh
from bot.packs.pack import Pack
from bot.packs.schema import ErrorKind, Fix, PackFile, Sign
from bot.report.model import Failure, Report


def contradictions(files: Mapping[str, PackFile], pack: Pack) -> Iterator[str]:
    """Describe each cause, shared symptom or rule that shows for an error which contradicts it."""
    for path, file in files.items():
        entries: list[tuple[str, list[Sign], Fix | None]] = [
            *((fix.id, pack.signs(fix.symptoms), fix) for fix in file.fixes),
            *((name, symptom.signs, None) for name, symptom in file.symptoms.items()),
            *((rule.id, pack.signs(rule.explains), None) for rule in file.rules),
        ]
        for name, signs, fix in entries:
            declared = {kind for sign in signs for kind in (*sign.error, *sign.compatible_with)}
            for sign in (sign for sign in signs if sign.task):
                kinds = [kind for kind in OVERRIDING if kind not in declared and _shows(sign, kind, fix, pack)]
                # A sign's words may well name one kind of error. Words that fit several kinds say too little.
                if len(kinds) > sign.has_words:
                    yield (
                        f"{path}: {name}: it shows when the task {sign.task[0]!r} fails on {', '.join(kinds)}. "
                        "Narrow its words or conditions, or list those errors under `compatible_with`."
                    )


def _shows(sign: Sign, kind: ErrorKind, fix: Fix | None, pack: Pack) -> bool:
    report, signs = _failed(sign.task[0], kind)
    if not (fix and (fix.confirmed_by or fix.hinted_by) and signs.found([sign])):
        return bool(signs.matches([sign]))
    alone = fix.model_copy(update={"symptoms": [sign]})
    verdict = weigh(alone, pack, signs, evaluator_for(report, pack, signs.log))
    return bool(verdict and verdict.confidence)


@lru_cache(maxsize=1024)
def _failed(task: str, kind: ErrorKind) -> tuple[Report, Signs]:
    """Make the report of a run in which this task failed on the sample of this kind of error."""
    output = f'fatal: [host]: FAILED! => {{"msg": "{OVERRIDING[kind]}"}}'
    failure = Failure(task, OVERRIDING[kind], hosts=("host",), output=output)
    report = Report("", output, failure=failure, failures=(failure,))
    return report, Signs(report)
