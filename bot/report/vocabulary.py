"""A pack's vocabulary gives the reader the names and patterns that are particular to one installer."""

from typing import Annotated

import re2
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

_QUIET = re2.Options()
_QUIET.log_errors = False


def _compiles(pattern: str) -> str:
    try:
        re2.compile(pattern, _QUIET)
    except re2.error:
        raise ValueError("not an RE2 pattern") from None
    return pattern


Pattern = Annotated[str, Field(max_length=200), AfterValidator(_compiles)]
Words = Annotated[str, Field(pattern=r"[A-Za-z0-9]", max_length=200)]


class Vocabulary(BaseModel):
    """Keep it flat: a pack's lists and mappings add to those of the pack it extends, and other values replace."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    installer_names: list[Words] = Field([], description="What stands before the installer's version.")
    installer_series: Pattern | None = Field(None, description="Every major.minor that the installer has had.")
    installer_tag: str = Field(
        "v{version}", description="How git tags are spelt. `{version}` is x.y.z; `{build}` is that with its suffix."
    )
    product_names: list[Words] = Field([], description="What stands before the release of the installed product.")
    product_tools: list[Words] = Field([], description="Programs that print the release that is installed now.")
    releases: Pattern | None = Field(None, description="Every major.minor that the product has had.")
    release_variables: list[Words] = Field([], description="Variables that choose the release, the decisive one first.")
    release_clues: list[Pattern] = Field([], description="Patterns whose group is the release, as a log shows it.")
    upgrade_clues: list[Pattern] = Field([], description="Likewise for the target of an upgrade. These decide.")
    release_follows_installer: bool = Field(False, description="Installer x.y.z installs release x.y.")
    systems: dict[str, list[Words]] = Field({}, description="Each operating system, and the ways that it is written.")
    other_software: list[Words] = Field([], description="Programs whose versions are none of ours.")
    playbooks: list[Words] = Field([], description="Playbooks that reporters name without `.yml`.")
    placeholders: list[Words] = Field([], description="Text of past issue templates. `…` stands for a few plain words.")
    section_answers: dict[str, list[Words]] = Field(
        {}, description="Words of a template's heading, and words that answer it from anywhere in the report."
    )

    secret_variables: list[Words] = Field([], description="Secrets whose names do not say so. `*` is a wildcard.")
    not_secret_variables: list[Words] = Field([], description="Variables that only sound secret. `*` is a wildcard.")
    example_secrets: list[Words] = Field([], description="Passwords that the installer's own examples publish.")
    host_groups: list[Words] = Field([], description="Group names, by which an inventory is found amid prose.")
    group_aliases: dict[str, Words] = Field({}, description="Former group names, each with its present one.")
    required_groups: list[Words] = Field([], description="An inventory that lacks one of these is a fragment.")
    variables_group: str | None = Field(
        None, description="The group whose section holds all the variables. Without one no inventory is whole."
    )
