"""Fuzz one parser with atheris, which is not among the project's dependencies.

    pip install atheris
    python benchmarks/fuzz.py {inventory,output,secrets} -max_total_time=60 [CORPUS_DIRECTORY]

Any exception, and any result that could not be written as JSON in UTF-8, is a finding.
"""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bot.report"]):
    from bot.report.inventory import read_inventory
    from bot.report.output import read_failures
    from bot.report.output.results import MAX_MESSAGE
    from bot.report.secrets.find import find_secrets, mask_secrets

from bot.resources import library

VOCABULARY = library().pack("openshift-ansible").vocabulary

# Coverage cannot see into regular expressions, so the fuzzer is given their words.
WORDS = [
    *("[nodes]\n", "[OSEv3:vars]\n", "[OSEv3:children]\n", "n[1:3] ", "a_b=", "a_b: ", "all:\n  hosts:\n    ", "```"),
    *("  vars:\n    ", "  children:\n    ", "&a ", "*a ", "<<: ", "!vault ", '"hostvars[x]": {', '{"_meta": {'),
    *("@all:\n  |--", "ansible-playbook -e ", "TASK [a : b] ***\n", "fatal: [h]: FAILED! => ", '{"msg": "', "\\ud800"),
    *("failed: [h] (item=", "...ignoring", "ok: [h]", "FAILED - RETRYING: ", "ERROR! ", "[ERROR]: ", "\nMSG:\n"),
    *("PLAY RECAP\nh : ok=1 changed=0 unreachable=0 failed=", "Hosts: ", "Play: ", "Task: ", "Message: ", "\n  msg: "),
    *("db_password=", "'secret': '", "://a:", "$apr1$", "--token ", "PRIVATE KEY-----\n", "aB3dE5gH7jK9mN1p", "\n> "),
]


def written(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, allow_nan=False).encode()


def inventory(text: str) -> None:
    if found := read_inventory(text, VOCABULARY):
        written(asdict(found))
        assert found.all_groups or not found.whole


def output(text: str) -> None:
    stopper, failures = read_failures(text)
    written([asdict(failure) for failure in failures])
    assert stopper is None or stopper in failures
    assert all(len(failure.message or "") <= MAX_MESSAGE for failure in failures)


def secrets(text: str) -> None:
    assert mask_secrets(text, VOCABULARY).count("\n") == text.count("\n")
    assert all(secret.name and secret.line <= text.count("\n") + 1 for secret in find_secrets(text, VOCABULARY))


def main() -> None:
    parser = {"inventory": inventory, "output": output, "secrets": secrets}[sys.argv.pop(1)]
    with tempfile.TemporaryDirectory() as directory:
        dictionary = Path(directory, "words")
        dictionary.write_text("".join('"\\x' + word.encode().hex("x").replace("x", "\\x") + '"\n' for word in WORDS))
        atheris.Setup([*sys.argv, f"-dict={dictionary}"], lambda data: parser(data.decode(errors="replace")))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
