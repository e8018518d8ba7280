"""What the reporter wrote, in the views that the readers share."""

from dataclasses import dataclass
from functools import cached_property

from bot.report.prose import without_code, without_logs
from bot.report.templates.sections import Section


@dataclass(frozen=True)
class Writing:
    """All of it is masked, cleaned, bounded in size and free of the template's own words."""

    title: str
    text: str  # the body and the replies
    replies: str
    sections: tuple[Section, ...]

    @cached_property
    def blank(self) -> bool:
        return not any(section.answered for section in self.sections)

    @cached_property
    def prose(self) -> str:
        """The text and the title, without logs and inventories. The output of version commands stays."""
        return f"{without_logs(self.text)}\n{self.title}"

    @cached_property
    def speech(self) -> str:
        """The reporter's sentences in lower case: no title, headings, logs or code."""
        return without_logs(without_code("\n".join(section.answer for section in self.sections))).lower()
