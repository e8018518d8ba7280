"""Hold what the reporter wrote, in the forms that the readers of versions, kind and links share."""

from dataclasses import dataclass
from functools import cached_property

from bot.report.prose import without_code, without_logs
from bot.report.templates.sections import Section


@dataclass(frozen=True)
class Writing:
    """This is the reporter's own text: masked, cleaned, limited in size and without the template's words."""

    title: str
    text: str  # the body and the replies
    replies: str
    sections: tuple[Section, ...]

    @cached_property
    def blank(self) -> bool:
        """Say whether no section holds an answer."""
        return not any(section.answered for section in self.sections)

    @cached_property
    def prose(self) -> str:
        """Return the text and the title without logs and inventories. The output of version commands stays."""
        return f"{without_logs(self.text)}\n{self.title}"

    @cached_property
    def speech(self) -> str:
        """Return the reporter's sentences in lower case, without the title, headings, logs or code."""
        return without_logs(without_code("\n".join(section.answer for section in self.sections))).lower()
