"""Read variables outside any inventory: pasted group_vars, lines without their header, and `-e` on a command line."""

import re
from itertools import islice

from bot.report.inventory.builder import Budget, InventoryBuilder
from bot.report.inventory.documents import read_document
from bot.report.inventory.lines import assignments, host_entries
from bot.report.inventory.structured import read_block
from bot.report.inventory.values import unquoted, words
from bot.report.model import Variables
from bot.report.prose import without_code
from bot.report.text import ends

MAX_LINES = 5_000

_NAME = r"[a-z][a-z0-9]*+_\w++"
_INI_LINE = re.compile(rf"\n[ \t]*+`*+({_NAME} ?=(?!=).{{0,20000}}+)")
_HOST_LINE = re.compile(r"\n[ \t]*+([\w.:\[\]-]{1,255}+ ++ansible_\w++=.{0,2000}+)")
_YAML_LINE = re.compile(rf"\n( *+){_NAME}:(?: |\n)")
_YAML_LEVEL = re.compile(r" *+(?:[a-z]\w*+:(?: .*)?|- .*|[\]}])")
# As in "dns_mode: coredns in my group_vars", where the rest of the sentence would become part of the value.
_SENTENCE_GOES_ON = re.compile(
    r"[\w./-]{1,100}+(?:,? (?:in|and|then|on|for|is|was|but|which|so|as|because) \S+ \S|(?<=\.) [A-Z]| (?:or|[-=]>) )"
)
# As in "dns_mode: coredns (the default)" and "dns_mode: **coredns**."
_WORD_IN_PROSE = re.compile(r"\*{0,2}(\w[\w./:-]{0,100}(?<=\w))\*{0,2}(?: \([^()]{1,100}\))?[.,;!]?")
_BOOLEANS = {"true": True, "false": False}
_COMMAND = re.compile(r"ansible-playbook (?:\\\n|.){0,5000}+")
_EXTRA = re.compile(r"(?:-e|--extra-vars?)(?:=|$)|-e(?=\w+=)")
_RESULT_KEYS = {"stderr_lines", "stdout_lines", "ansible_loop_var", "evaluated_to", "module_stderr", "module_stdout"}
_TASK_KEYS = {
    "gather_facts",
    "with_items",
    "delegate_to",
    "run_once",
    "ignore_errors",
    "changed_when",
    "failed_when",
    "set_fact",
}


def read_loose(text: str, budget: Budget) -> InventoryBuilder:
    """Return the variables in a text from which the inventories have been cut out."""
    builder = InventoryBuilder(budget)
    text = f"\n{text}\n"
    variables = _yaml_variables(text, budget)
    for found in islice(_INI_LINE.finditer(text), MAX_LINES):
        if budget.spend(len(found[1])):
            variables |= assignments(found[1].partition("`")[0].strip(), joined=False)
    for found in islice(_HOST_LINE.finditer(text), MAX_LINES):
        if budget.spend(len(found[1])):
            for entry in host_entries(found[1])[0][:1]:
                builder.add_hosts(None, entry.name, entry.variables)
    variables = _as_meant({name: value for name, value in variables.items() if not _is_a_sentence(value)}, text)
    if variables:
        builder.vars["all"] = variables
    return builder


def _yaml_variables(text: str, budget: Budget) -> Variables:
    variables: Variables = {}
    position = 0
    for _ in range(MAX_LINES):
        found = _YAML_LINE.search(text, position)
        if found is None:
            break
        position = found.end() - 1
        # An indented key is a variable only if it opens its block; otherwise it is part of a task or a result.
        if (
            found[1]
            and not text.endswith(("\n", "```", "```yaml", "```yml", "---"), 0, found.start())
            and found.start()
        ):
            continue
        block, end, _ = read_block(text, found.start() + 1, _YAML_LEVEL, budget)
        position = max(position, end - 1)
        if isinstance(block, dict) and not block.keys() & (_RESULT_KEYS | _TASK_KEYS):
            variables |= block
    return variables


def _is_a_sentence(value: object) -> bool:
    return isinstance(value, str) and bool(_SENTENCE_GOES_ON.match(value))


def _as_meant(variables: Variables, text: str) -> Variables:
    """Take a sentence's punctuation and remarks off its values. In a code block they may be the reporter's mistake."""
    typed = {
        name: found
        for name, value in variables.items()
        if isinstance(value, str) and (found := _WORD_IN_PROSE.fullmatch(value)) and found[1] != value
    }
    prose = without_code(ends(text)) if typed else ""
    return variables | {name: _BOOLEANS.get(found[1], found[1]) for name, found in typed.items() if found[0] in prose}


def read_extra_variables(text: str, budget: Budget) -> tuple[Variables, bool]:
    """Return the extra variables of the commands, and whether any came from a file that is not pasted."""
    variables: Variables = {}
    from_file = False
    for command in islice(_COMMAND.finditer(text), 100):
        arguments = words(command[0].replace("\\\n", " ").partition("`")[0])
        for argument, following in zip(arguments, [*arguments[1:], ""], strict=True):
            if option := _EXTRA.match(argument):
                value = unquoted(argument[option.end() :] or following).strip()
                if value.startswith("{"):
                    document, _ = read_document(value, budget)
                    variables |= document if isinstance(document, dict) else {}
                else:
                    # Unlike an inventory's, these values are always strings.
                    pairs = (word.partition("=") for word in words(value))
                    variables |= {name: unquoted(text) for name, sign, text in pairs if sign and name.isidentifier()}
                from_file |= value.startswith("@")
    return _as_meant(variables, text), from_file
