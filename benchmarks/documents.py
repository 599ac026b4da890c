"""What thirty Word documents of 3,000 words add to a build, in processor time.

python benchmarks/documents.py [RUNS]
"""

import os
import random
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1]))

from events import Writer

from tests.documents import word

DOCUMENTS, WORDS = 30, 3000
# Word parts a paragraph wherever it was edited, and restates the font each time.
_FONT = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:sz w:val="22"/><w:lang w:val="en-GB"/>'
_WORDS_IN_A_RUN = 6


def write_event(folder: Path, words: int, seed: int) -> None:
    writer = Writer(random.Random(seed))

    def paragraph() -> str:
        words = writer.passage(75).replace("*", "").split()
        starts = range(0, len(words), _WORDS_IN_A_RUN)
        texts = (" ".join(words[n : n + _WORDS_IN_A_RUN]) + " " for n in starts)
        return word.p(*(word.run(t, _FONT + "<w:i/>" * (n == 4)) for n, t in enumerate(texts)))

    (folder / "characters").mkdir(parents=True)
    (folder / "event.yaml").write_text("event: {title: Fair, format: 2}")
    rows = "".join(f"c{number},C{number} Vane,3,3,3,3\n" for number in range(DOCUMENTS))
    (folder / "characters.csv").write_text(f"id,name,physicality,influence,thought,hope\n{rows}")
    for number in range(DOCUMENTS if words else 0):
        story = [paragraph() for _ in range(words // 75 - 1)]
        data = word.docx(*story, word.heading("Goals"), paragraph())
        (folder / f"characters/c{number}.docx").write_bytes(data)


def seconds(command: str, words: int, seed: int) -> float:
    """Of a whole process."""
    with TemporaryDirectory() as scratch:
        write_event(event := Path(scratch, "event"), words, seed)
        start = sum(os.times()[2:4])
        arguments = [sys.executable, "-m", "printgen", command, str(event)]
        subprocess.run(arguments, cwd=scratch, check=True, capture_output=True)
        return sum(os.times()[2:4]) - start


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 3
    for command in ("export", "build"):  # the first only reads, and the second sets the words too
        bare, full = (
            statistics.median(seconds(command, words, seed) for seed in range(runs))
            for words in (0, WORDS)
        )
        print(f"{command}: {bare:.1f} s without them, {full:.1f} s with: {full - bare:.1f} s more")
