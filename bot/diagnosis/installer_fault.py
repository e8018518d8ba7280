"""Tell whether a reporter blames the installer itself, and whether a cause does."""

import re

from bot.packs.schema import Fix

_CHANGE = (
    r"(?:(?:the |this )?(?:PR|pull request|commit|merge)(?: of)? [#`\[]?(?=[a-f]{0,12}\d)[\da-f]{3,40}\b"
    r"|https?://\S{1,150}/(?:pull|commit)/\w+)"
)
_CODE = r"(?:playbooks?|installer|checkout|clone|roles?|master branch|\w+-ansible)"
_BLAME = re.compile(
    # A change broke it.
    r"(?<!not a )(?<!n't a )(?<!no )\bregression\b(?! test)|\bbisect"
    rf"|\b(?:since|(?:caused|introduced|broken) (?:by|in|with)|due to|because of|related to) {_CHANGE}"
    rf"|\b(?:since|(?:caused|introduced|broken) by|came in with) #\d"
    rf"|(?:{_CHANGE}|#\d+)\W? (?:has )?(?:broke|breaks|introduced)"
    rf"|\b(?:began|started) (?:with|in|at|after) (?:{_CHANGE}|#\d|(?=[a-f]{{0,6}}\d)[\da-f]{{7,40}}\b)"
    r"|\brevert(?:ed|ing)\b.{0,150}\b(?:fine|works?|worked|fixe[sd]|solve[sd]|helps|helped)\b"
    # It worked until they fetched newer playbooks.
    rf"|\b(?:since|until|before) (?:I|we) (?:updated|pulled) (?:the |my |our )?(?:latest |newest )?{_CODE}\b"
    r"|\b(?:since|until|after) (?:a |the |my |today's )?(?:last |latest )?`?git pull"
    # The playbooks do the wrong thing.
    r"|\b(?:wrongly|incorrectly|mistakenly|erroneously) (?:gets|runs|includes|treats|assumes|takes|uses|skips)\b"
    r"|\b(?:task|role|playbook|\.ya?ml`?) should(?: not|n't) (?:be )?(?:run|included|executed|called|applied)\b"
    r"|\b(?:is|like|found) a (?:bug|typo) in (?:the |this |that )?(?:task|template|playbook|role|installer)"
    r"|\b(?:looks|seems) (?:like|to be) a bug\b"
    # They have traced it to a file or a line of the source.
    r"|/blob/\S{1,300}\.(?:ya?ml|j2|py)#L\d"
    r"|\broles/[\w/.-]{1,200}+`? (?:is|looks|seems) (?:wrong|incorrect|broken)"
    # They offer a patch.
    r"|\b(?:I(?:'ll| will| can| could)|happy to|glad to) (?:send|open|submit|make|prepare|raise) an? "
    r"(?:PR|pull request|patch)\b",
    re.IGNORECASE,
)
# Such a title is mostly by someone who has found what sets a bug off. Others write "fails when running it".
_TRIGGER = re.compile(
    r"\b(?:changes?|\d) broke\b|\b(?:fails|breaks|crashes) (?:if|because|since (?![\dv])|when \S+ (?:!?=|is |has ))",
    re.IGNORECASE,
)
_PATCH = re.compile(r"^\+\+\+ b/(?:roles|playbooks|library)/", re.MULTILINE)
_OTHER_VERSION = re.compile(
    r"\b(?:update (?:the installer|your checkout|to the (?:head|tip))|check out (?:the|a|that) "
    r"|(?:use|move to) (?!Ansible|Python)(?:an? |the )?\w+ (?:v?\d+\.\d+[.\d]* or later|release|branch))",
    re.IGNORECASE,
)


def blames_installer(title: str, prose: str, text: str) -> bool:
    """Tell whether the reporter names a change that broke the installer, says what it does wrong or offers a patch."""
    return bool(_TRIGGER.search(title) or _BLAME.search(prose) or _PATCH.search(text))


def is_installers_fault(fix: Fix) -> bool:
    """Tell whether a cause lies in the installer: it is tied to its version, or its fix starts with another version."""
    first_step = fix.fix.partition(". ")[0]
    return any("installer" in condition for condition in fix.applies) or bool(_OTHER_VERSION.search(first_step))
