"""Which parts of a long report the replay page shows."""

import random

from bot.replay.excerpt import PART, excerpt
from bot.report.model import Failure

OUTPUT = 'fatal: [node1]: FAILED! => {"msg": "no quokka"}'


def test_wherever_the_failure_is_it_is_kept_and_every_character_is_shown_once_or_counted():
    chance = random.Random(1)
    for _ in range(200):
        before, after = ("".join(chance.choices("abc", k=chance.randrange(3 * PART))) for _ in range(2))
        text = f"{before}{OUTPUT}{after}"
        parts = excerpt(text, Failure("Feed", "no quokka", output=OUTPUT))
        position = 0
        for part in parts:
            position += part.skipped
            assert text.startswith(part.text, position)
            position += len(part.text)
        assert position == len(text)
        assert any(OUTPUT in part.text for part in parts)
        assert sum(len(part.text) for part in parts) <= 3 * PART
