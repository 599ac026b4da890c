"""Writes `mail/`. Its PDFs are drawn afresh, so no earlier build can put an old one in a draft."""

from dataclasses import dataclass, replace
from pathlib import Path

from printgen.mail.formats import draft, merge_table
from printgen.mail.letters import Letter, letters
from printgen.options import Options
from printgen.outgoing import Judge, release
from printgen.output.drafts import MAIL, MERGE, draft_name
from printgen.output.folder import OutputFolder
from printgen.output.manifest import Manifest, OutputFile
from printgen.output.names import player_paths
from printgen.pipeline import Plan

PLAYERS_ONLY = Options(frozenset({"players"}))


@dataclass(frozen=True)
class Mailing:
    """What `write_mail` did: the folder, every letter, and those whose PDF is new or changed."""

    folder: Path
    letters: list[Letter]  # those with a fault have no draft
    changed: list[Letter]  # whose PDF is not the one that was last in a draft
    files: dict[str, bytes]  # by path


def write_mail(plan: Plan, output: Path, judge: Judge) -> Mailing:
    """Write each player's draft and PDF, and the merge table, to `mail/` in `output`.

    `plan` must be of `PLAYERS_ONLY`, planned into `output`. A failed write raises OutputError,
    having changed nothing. Drafts that `judge` keeps back, or that cannot be recorded, are removed.
    """
    assert plan.loaded
    event, before = plan.loaded.event, plan.earlier.mail
    pdfs, documents = player_paths(event.people), {one.path: one for one in plan.job.documents}
    every = letters(event, plan.loaded.words, plan.problems)
    sent = {pdfs[one.person.id]: one for one in every if not one.fault}
    files = [documents[path].listed() for path in sent]
    made = tuple(file for file in plan.job.record.sent if file.path in sent)
    if sent or (output / MAIL).exists():
        with OutputFolder(output / MAIL, partial=True) as folder:
            for path, letter in sent.items():
                pdf = plan.pdf(documents[path])
                folder.write(path, pdf)
                folder.write(draft_name(path), draft(letter, pdf))
                files.append(OutputFile(draft_name(path), "player"))
            if sent:
                folder.write(MERGE, merge_table(list(sent.values()), pdfs))
                files.append(OutputFile(MERGE, "storyteller"))
            record = replace(plan.job.record, sent=made)
            folder.commit(replace(plan.manifest(), files=tuple(files), record=record, table=None))
    released = _released(plan, output, [file.path for file in files], judge) if sent else {}
    was = {file.path: file.revision for file in before.record.sent} if before else {}
    changed = [sent[file.path] for file in made if was and was.get(file.path) != file.revision]
    return Mailing(output / MAIL, every, changed, released)


def _released(plan: Plan, output: Path, paths: list[str], judge: Judge) -> dict[str, bytes]:
    assert plan.loaded
    try:
        return release(plan.loaded, output / MAIL, "mail", paths, judge)
    except BaseException:
        with OutputFolder(output / MAIL, partial=True) as folder:  # only those before may be out
            folder.commit(replace(plan.earlier.mail or Manifest(), files=()))
        raise
