"""The program behind the Start menu's entry and the macOS app, which has no window of its own.

It starts `printgen open` unseen, opens the browser and ends. If either fails it says so in a
message box. Being a program apart, it can do that even when printgen cannot load at all.
"""

import os
import re
import subprocess
import sys
import time
import webbrowser
from pathlib import Path
from tempfile import NamedTemporaryFile

OPEN = ["open", "--stop-after", "30"]
_PATIENCE = 180  # seconds; a virus scanner may read every file at the first start
_MOST_LINES = 12
# All of a crash's report but the line that names the fault.
_TRACEBACK = re.compile(r"^Traceback .*\n( .*\n)*|^\[PYI-.* Failed to execute script .*\n?", re.M)


class StartError(Exception):
    """printgen gave no address. The message is whatever it said instead."""


def main() -> None:
    try:
        address = start(sys.argv[1:])
    except (OSError, StartError) as error:
        advice = "If it happens again, install printgen again. Your events are kept."
        show(f"printgen could not start.\n\n{error}\n\n{advice}")
        sys.exit(1)
    if not webbrowser.open(address):
        show(f"printgen could not open your browser. Type this address into one:\n\n{address}")


def start(arguments: list[str]) -> str:
    """Start the app, or find the one that is running, and return its address."""
    program = Path(sys.executable)
    # Its output goes to a file, since a pipe would break when this program ends.
    with NamedTemporaryFile("a+b", prefix="printgen-") as output:
        process = subprocess.Popen(
            [program.with_stem("printgen"), *OPEN, "--no-browser", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            start_new_session=True,
        )
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            has_ended = process.poll() is not None
            said = _read(output.name)
            if address := re.search(r"(http://127\.0\.0\.1:\S+)\s", said):
                return address[1]
            if has_ended:
                last = "\n".join(_TRACEBACK.sub("", said).strip().splitlines()[-_MOST_LINES:])
                raise StartError(last or f"It ended with the status {process.returncode}.")
            time.sleep(0.05)
    process.kill()
    process.wait()
    raise StartError(f"It was not ready after {_PATIENCE // 60} minutes.")


def _read(temporary_file: str) -> str:
    """Return the text of a temporary file that is still open, without moving its writer's place."""
    flags = os.O_RDONLY | getattr(os, "O_TEMPORARY", 0)  # without which Windows would refuse
    with os.fdopen(os.open(temporary_file, flags), errors="replace") as reader:
        return reader.read()


def show(message: str) -> None:
    """Show a message box, and wait until it is closed."""
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, "printgen", error_icon | in_front)
    else:
        alert = 'display alert "printgen" message (item 1 of words_) as critical'
        script = f"on run words_\n{alert}\nend run"
        subprocess.run(["osascript", "-e", script, message], check=False)


if __name__ == "__main__":
    main()
