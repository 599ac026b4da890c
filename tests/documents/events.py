"""An event in format 2, with two characters whose numbers are in a table."""

from tests.documents.word import docx
from tests.model.events import read_files

EVENT = {
    "event.yaml": "event: {title: Salt Fair, format: 2}\n",
    "characters.csv": (
        "id,name,pronouns,physicality,influence,thought,hope\n"
        "hal,Hal Brandt,he/him,5,3,4,2\nkit,Kit Lavery,she/her,3,5,4,2\n"
    ),
}


def read_with(folder, files):
    return read_files(folder, EVENT | files)


def read_hal(folder, *blocks, **others):
    return read_with(folder, {"characters/hal.docx": docx(*blocks, **others)})


def hal_of(outcome):
    return outcome.event.people["hal"]


def texts(proses):
    return [prose.text for prose in proses]
