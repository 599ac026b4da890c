"""The built-in signs: the OK check-in and, for Invictus, the Codex."""

from dataclasses import dataclass

from printgen.model.event import Details, Event
from printgen.pieces.declaration import PieceKind
from printgen.pieces.files import SIGNS
from printgen.pieces.subjects import Subject, is_card_game


@dataclass(frozen=True)
class SignView:
    subject: str  # check-in or codex


def subjects(event: Event) -> list[Subject[Details]]:
    signs = ("check-in", "codex") if event.is_invictus else ("check-in",)
    return [Subject(event.details, id=id) for id in signs if is_card_game(event)]


KIND = PieceKind(
    "sign",
    "Sign",
    file=SIGNS,
    readers="everyone",
    subjects=subjects,
    view=lambda subject, _: SignView(subject.id),
    bookmark=lambda subject, words: words.say(f"sign.{subject.id}.title"),
)
