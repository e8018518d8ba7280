"""Warning whoever has pasted a secret. It takes a new comment, because an edit notifies nobody."""

from collections.abc import Collection, Iterable

from bot.policy.flood import may_answer
from bot.policy.markers import SecretWarning
from bot.policy.planner import Planner
from bot.policy.snapshot import OPENING, Comment, Reaction, attached_secrets
from bot.policy.thread import ANSWERED
from bot.report.model import Secret
from bot.report.secrets.find import find_secrets

MAX_NAMES = 50


def names_of(secrets: Iterable[Secret]) -> tuple[str, ...]:
    """Return the secrets' names, limited in number and length so that they fit in a marker."""
    return tuple(dict.fromkeys(secret.name[:100] for secret in secrets))[:MAX_NAMES]


def warn_commenters(planner: Planner) -> None:
    """Warn the authors of new comments that contain secrets."""
    for comment in planner.comments:
        if planner.is_new(comment.created_at) and not planner.settings.is_robot(comment.author):
            warn(planner, comment, [*find_secrets(comment.body, planner.pack.vocabulary), *attached_secrets(comment)])


def warn(planner: Planner, post: Comment, secrets: Collection[Secret], told: Collection[str] = ()) -> None:
    """Warn a post's author of secrets not yet warned of. `told` names those that the triage comment covers."""
    earlier = [own.marker for own in planner.ours(SecretWarning) if own.marker.to == post.id]
    known = {*told, *(name for warning in earlier for name in warning.names)}
    names = tuple(name for name in names_of(secrets) if name not in known)
    deleted = names and not known and planner.we_reacted(post, _record_on(post))
    if names and not deleted and may_answer(planner, post.author, SecretWarning):
        new = [secret for secret in secrets if secret.name[:100] in names]
        text = planner.render("secret", post=post, in_report=post.id == OPENING, secrets=new)
        planner.post(text, SecretWarning(to=post.id, names=names))
        note_warning(planner, post)
    elif known and _record_on(post) not in post.reactions:  # An earlier run stopped before it reacted.
        note_warning(planner, post)


def note_warning(planner: Planner, post: Comment) -> None:
    """Leave the reaction which shows that a post's secrets were warned of, even after the warning is deleted."""
    planner.react(post, _record_on(post))


def _record_on(post: Comment) -> Reaction:
    """On the issue itself the eyes stand for the triage comment, which may have had no secret to warn of."""
    return "heart" if post.id == OPENING else ANSWERED
