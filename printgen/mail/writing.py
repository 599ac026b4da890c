"""Writes `mail/`. Its PDFs are drawn afresh, so no earlier build can put an old one in a draft."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.mail.formats import draft, merge_table
from printgen.mail.letters import Letter, letters
from printgen.options import Options
from printgen.outgoing import Judge, release
from printgen.output.drafts import MAIL, MERGE, draft_name
from printgen.output.folder import OutputFolder
from printgen.output.manifest import Manifest, OutputFile, SentFile
from printgen.output.names import player_paths
from printgen.pipeline import Plan

PLAYERS_ONLY = Options(frozenset({"players"}))


@dataclass(frozen=True)
class Mailing:
    """What `write_mail` did: the folder, every letter, and those that are new or changed."""

    folder: Path
    letters: list[Letter]  # those with a fault have no draft
    changed: list[Letter]  # in their PDF, their address or their words
    files: dict[str, bytes]  # by path


def write_mail(
    plan: Plan, output: Path, judge: Judge, held: Mapping[str, str], unsent: Collection[str] = ()
) -> Mailing:
    """Write each player's draft and PDF, and the merge table, to `mail/` in `output`.

    `plan` must be of `PLAYERS_ONLY`, planned into `output`. A failed write raises OutputError,
    having changed nothing. Drafts that `judge` keeps back, or that cannot be recorded, are removed.

    `held` says why some characters get no draft yet. Those marked as changed keep their mark until
    another changes, and even then if their id is in `unsent`.
    """
    assert plan.loaded
    event, before = plan.loaded.event, plan.earlier.mail
    pdfs, documents = player_paths(event.people), {one.path: one for one in plan.job.documents}
    every = letters(event, plan.loaded.words, plan.problems, held)
    sent = {pdfs[one.person.id]: one for one in every if not one.fault}
    files = [documents[path].listed() for path in sent]
    made = tuple(file for file in plan.job.record.sent if file.path in sent)
    digests = {path: letter.digest for path, letter in sent.items()}
    changed = _changed(before, made, digests, [pdfs[id_] for id_ in unsent if id_ in pdfs])
    if sent or (output / MAIL).exists():
        with OutputFolder(output / MAIL, partial=True) as folder:
            for path, letter in sent.items():
                pdf = plan.pdf(documents[path])
                folder.write(path, pdf)
                folder.write(draft_name(path), draft(letter, pdf))
                files.append(OutputFile(draft_name(path), "player"))
            if sent:
                # A mail-merge program does not look for an attachment beside the table.
                whole = {id_: str((output / MAIL).resolve() / pdf) for id_, pdf in pdfs.items()}
                folder.write(MERGE, merge_table(list(sent.values()), whole))
                files.append(OutputFile(MERGE, "storyteller"))
            record = replace(plan.job.record, sent=made)
            manifest = replace(plan.manifest(), files=tuple(files), record=record, table=None)
            folder.commit(replace(manifest, letters=digests, changed=changed))
    released = _released(plan, output, [file.path for file in files], judge) if sent else {}
    return Mailing(output / MAIL, every, [sent[path] for path in changed], released)


def _changed(
    before: Manifest | None, made: Sequence[SentFile], digests: Mapping[str, str], unsent: list[str]
) -> tuple[str, ...]:
    """Return the PDFs' paths of the drafts that are to be marked as new or changed."""
    if not (before and before.record.sent):
        return ()
    was = {file.path: file.revision for file in before.record.sent}
    new = {file.path for file in made if was.get(file.path) != file.revision}
    new |= {path for path, own in digests.items() if before.letters.get(path, own) != own}
    marked = {*new, *unsent} if new else before.changed
    return tuple(path for path in digests if path in marked)


def _released(plan: Plan, output: Path, paths: list[str], judge: Judge) -> dict[str, bytes]:
    assert plan.loaded
    try:
        return release(plan.loaded, output / MAIL, "mail", paths, judge)
    except BaseException:
        with OutputFolder(output / MAIL, partial=True) as folder:  # only those before may be out
            folder.commit(replace(plan.earlier.mail or Manifest(), files=()))
        raise
