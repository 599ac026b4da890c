"""The headlines of Will it play?. One is good only if nothing in its part is wrong."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

from printgen.app.play.linked_text import Line, LinkedText, SectionWords
from printgen.app.play.ties import Ties
from printgen.balance import Analysis
from printgen.balance.no_show_report import losses_without
from printgen.diagnostics import counted
from printgen.prose.tree import Span

Tone = Literal["good", "warning", "error", ""]
Finding = tuple[Tone, Line]


class Headline(TypedDict):
    to: str  # the part of the screen
    title: str
    tone: Tone
    lines: list[Line]


class Headlines:
    """Words the headlines of one analysis. `said` has the sections of its report."""

    def __init__(
        self, analysis: Analysis, ties: Ties, text: LinkedText, said: Mapping[str, SectionWords]
    ) -> None:
        self._analysis, self._ties, self._text, self._said = analysis, ties, text, said

    def all(self, has_errors: bool) -> list[Headline]:
        """Return each that applies. While the event `has_errors`, some of it may be unread."""
        parts = {
            ("supply" if self._text.has_cards else "openers", "Envelopes"): self._envelopes(),
            ("markers", "Challenge markers"): self._markers(),
            ("fights", "Fights"): self._fights(),
            ("no-shows", "No-shows"): self._no_shows(),
            ("plots", "Plots"): self._plots(),
            ("contacts", "Ties"): self._loose_ends(),
        }
        headlines = []
        for (to, title), findings in parts.items():
            if found := list(findings):
                order: tuple[Tone, ...] = ("error", "warning", "", "good")
                tone = min((tone for tone, _ in found), key=order.index)
                tone = "" if has_errors and tone == "good" else tone
                lines = [line for _, line in found]
                headlines.append(Headline(to=to, title=title, tone=tone, lines=lines))
        return headlines

    def _line(self, bold: str, rest: str = "") -> Line:
        return self._text.line((Span(bold, True), Span(f" {rest}" if rest else "")))

    def _entries(self, section: str, named: Sequence[tuple[str, str]]) -> str:
        return self._text.some((self._text.entry(section, *one) for one in named), len(named))

    def _people(self, ids: Sequence[str]) -> str:
        return self._text.people(ids, len(ids))

    def _envelopes(self) -> Iterator[Finding]:
        analysis = self._analysis
        if not analysis.envelopes:
            return
        is_shut = any(one.obstacle or one.shut_for for one in analysis.envelopes)
        if is_shut or analysis.affordable is False:
            yield "error", self._said["evening"]["paragraphs"][0]
        else:
            yield (
                "good" if analysis.affordable else "warning",
                self._said["evening"]["paragraphs"][0],
            )

    def _markers(self) -> Iterator[Finding]:
        signs = self._analysis.signs
        if unpaid := [(one.sign.id, one.sign.title) for one in signs if not one.smallest_team]:
            yield "error", self._line("Nobody can pay for", f"{self._entries('signs', unpaid)}.")
        elif signs:
            yield "good", self._line("Each can be paid for,", "with fresh hands.")

    def _fights(self) -> Iterator[Finding]:
        fights = list(zip(self._text.event.encounters, self._analysis.encounters, strict=True))
        unsure = [
            (fight.id, fight.name)
            for fight, result in fights
            if not result.hunters or any(one.result != "hunters" for one in result.outcomes)
        ]
        if fights:
            won = f"The hunters win {len(fights) - len(unsure)} of {counted(len(fights), 'fight')}"
            yield "good", self._line(won, "in all four ways that each was tried.")
        if unsure:
            yield (
                "warning",
                self._line("They may not win", f"{self._entries('encounters', unsure)}."),
            )

    def _no_shows(self) -> Iterator[Finding]:
        analysis = self._analysis
        if missed := list(losses_without(analysis, self._text)):
            some = f"{len(missed)} of {counted(len(analysis.no_shows), 'player')} would be missed:"
            yield "warning", self._line(some, f"{self._people(missed)}.")
        elif said := self._said.get("no_shows"):
            is_sure = all(one.rest_affordable for one in analysis.no_shows) and bool(
                analysis.affordable
            )
            is_sure &= all(one.indispensable is not None for one in analysis.encounters)
            yield from (("good" if is_sure else "", line) for line in said["paragraphs"])

    def _plots(self) -> Iterator[Finding]:
        plots = list(zip(self._text.event.plots, self._analysis.plots, strict=True))
        faults: list[tuple[Tone, str, list[bool]]] = [
            ("error", "No player is in", [not one.playing for _, one in plots]),
            ("error", "An envelope stays shut in", [bool(one.shut) for _, one in plots]),
            ("warning", "Only one player is in", [len(one.playing) == 1 for _, one in plots]),
            ("warning", "Only two players are in", [len(one.playing) == 2 for _, one in plots]),
            ("warning", "Someone is absent from", [bool(one.absent) for _, one in plots]),
        ]
        for tone, words, flags in faults:
            named = [(p.id, p.name) for (p, _), is_so in zip(plots, flags, strict=True) if is_so]
            if named:
                yield tone, self._line(words, f"{self._entries('plots', named)}.")
        if left := [self._ties["people"][n]["id"] for n in self._ties["in_no_plot"]]:
            yield "warning", self._line("In no plot:", f"{self._people(left)}.")
        elif plots and not any(any(flags) for _, _, flags in faults):
            yield "good", self._line("Every plot has three players or more,", "and none is absent.")

    def _loose_ends(self) -> Iterator[Finding]:
        people, circles = self._ties["people"], sorted(self._ties["circles"], key=lambda c: -len(c))
        loose = circles if circles[1:] and len(circles[0]) == 1 else circles[1:]
        if cut_off := [people[n]["id"] for circle in loose for n in circle]:
            words = f"{counted(len(cut_off), 'player')} cut off"
            rest = f"from the rest, with no contact or plot: {self._people(cut_off)}."
            yield "warning", self._line(words, rest)
        elif circles and len(circles[0]) > 1:
            yield "good", self._line("Everyone is tied", "to the rest, by contacts or plots.")
