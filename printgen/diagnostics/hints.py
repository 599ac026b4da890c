"""What a user can do about a problem, for the terminal and for the app."""

from dataclasses import dataclass, replace

from printgen.diagnostics.fixes import Fix


@dataclass(frozen=True)
class Hint:
    """Advice that has two wordings, a suggestion or a fix. Simpler advice is a plain string.

    `text` is for someone who edits files and types commands. `in_app` is for someone who has only
    forms and buttons: None if `text` serves them too, and empty if the fix's button says it all.
    """

    text: str = ""
    in_app: str | None = None
    suggestion: str = ""  # the word that was most likely meant
    fix: Fix | None = None
    may_silence: bool = False  # the entry's `silence` can accept it, even if it is an error

    def within(self, before: str = "", after: str = "") -> "Hint":
        """Return this advice with text added before and after each of its two wordings."""
        in_app = None if self.in_app is None else before + self.in_app + after
        return replace(self, text=before + self.text + after, in_app=in_app)

    def __format__(self, spec: str) -> str:
        raise TypeError("A Hint has two wordings: use `within`, `for_terminal` or `for_app`")


def as_hint(advice: "str | Hint") -> Hint:
    return advice if isinstance(advice, Hint) else Hint(advice)


def did_you_mean(near: str | None, otherwise: str | Hint, fix: Fix | None = None) -> str | Hint:
    """Suggest `near`, with the fix that applies it, or else give the other advice."""
    return Hint(suggestion=near, fix=fix) if near else otherwise


def for_terminal(advice: str | Hint, code: str = "") -> str:
    """Word the advice for someone who edits files. `code` is that of the problem."""
    hint = as_hint(advice)
    text = _after_suggestion(hint, hint.text)
    silence = f"if it is deliberate, add `silence: {code}` to this entry"
    return "; or ".join(filter(None, (text, silence * hint.may_silence)))


def for_app(advice: str | Hint) -> str:
    """Word the advice for someone in the app, where a fix and a silence are buttons."""
    hint = as_hint(advice)
    return _after_suggestion(hint, hint.text if hint.in_app is None else hint.in_app)


def _after_suggestion(hint: Hint, text: str) -> str:
    return f"did you mean `{hint.suggestion}`? {text}".strip() if hint.suggestion else text
