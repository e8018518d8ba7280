"""The settings that `.github/triage.yml` may hold, with their defaults."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from bot.policy.commands.table import COMMANDS
from bot.policy.config.spelling import did_you_mean
from bot.policy.snapshot import User

SETTINGS_PATH = ".github/triage.yml"
# Prow and its helpers run under ordinary user accounts, some with admin rights.
KNOWN_ROBOTS = ("k8s-ci-robot", "k8s-triage-robot", "fejta-bot", "openshift-ci-robot", "openshift-merge-robot")


def _command_name(written: str) -> str:
    name = " ".join(written.lower().removeprefix("/").split())
    if name not in COMMANDS:
        raise ValueError(f"there is no command {written}{did_you_mean(name, COMMANDS)}")
    return name


Days = Annotated[int, Field(ge=1, le=3650)]
LabelName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50)]
Login = Annotated[str, AfterValidator(lambda login: login.strip().removeprefix("@").casefold())]
CommandName = Annotated[str, AfterValidator(_command_name)]
_ONE_OR_MORE = BeforeValidator(
    lambda value: [value] if isinstance(value, str) else value, json_schema_input_type=str | list[str]
)


class Section(BaseModel):
    """The base of each group of settings. It refuses unknown keys and values of the wrong type."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_default(cls, written: Any) -> Any:
        """Treat a null as the default, because YAML gives null for a key whose lines are all commented out."""
        if not isinstance(written, dict):
            return written
        return {key: value for key, value in written.items() if value is not None or key not in cls.model_fields}


class Labels(Section):
    needs_info: LabelName = "needs/info"
    known_fix: LabelName = "known-fix"
    stale: LabelName = "lifecycle/stale"
    rotten: LabelName = "lifecycle/rotten"
    frozen: LabelName = "lifecycle/frozen"
    active: LabelName = "lifecycle/active"
    accepted: LabelName = "triage/accepted"
    help_wanted: LabelName = "help wanted"
    good_first_issue: LabelName = "good first issue"

    @property
    def taken_up(self) -> tuple[str, ...]:
        """The labels which say that an issue is worth keeping, so that it neither ages nor waits for an answer."""
        return self.frozen, self.accepted, self.help_wanted, self.good_first_issue

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        roles: dict[str, str] = {}
        for role, name in self:
            if (first := roles.setdefault(name.casefold(), role)) != role:
                raise ValueError(f"{first} and {role} are both named {name}")
        return self


class Commands(Section):
    maintainers_only: Annotated[list[CommandName], _ONE_OR_MORE] = []
    additional_labels: Annotated[list[LabelName], _ONE_OR_MORE] = []


class Learn(Section):
    pull_requests: bool = False


class Sweep(Section):
    enabled: bool = False
    stale_after_days: Days = 90
    rotten_after_days: Days = 30
    close_after_days: Days = 30
    remind_after_days: Days = 14
    close_unanswered: bool = False
    exempt_labels: Annotated[list[LabelName], _ONE_OR_MORE] = []
    writes_per_run: Annotated[int, Field(ge=5, le=500)] = 30


class Settings(Section):
    pack: str = "auto"
    dry_run: bool = False
    prow: bool = False
    one_failure_per_issue: bool = False
    read_attachments: bool = True
    dashboard: bool = False
    disabled_fixes: Annotated[list[str], _ONE_OR_MORE] = []
    pinned_fixes: Annotated[list[str], _ONE_OR_MORE] = []
    robots: Annotated[list[Login], _ONE_OR_MORE] = list(KNOWN_ROBOTS)
    labels: Labels = Labels()
    commands: Commands = Commands()
    learn: Learn = Learn()
    sweep: Sweep = Sweep()

    def is_robot(self, user: User) -> bool:
        """Say whether an account is an App, or a user account that a program runs."""
        return user.is_bot or (user.login or "").casefold() in self.robots
