"""What the game writes to its standard error. A warning there fails the test."""

import os
import re
import sys
import tempfile

# Under X11, GTK 4.24 logs this once in any program that opens a popover. G_DEBUG=fatal-warnings
# has no exceptions, which is why the log is read instead.
GTK_FAULT = re.compile(
    r"\(\S+:\d+\): Gdk-WARNING \*\*: [\d:.]+: "
    r"gdk_frame_timings_submitted\(\) called on submitted frame\."
)


def warnings_in(text: str) -> list[str]:
    lines = text.splitlines()
    return [line for line in lines if "WARNING **" in line and not GTK_FAULT.fullmatch(line)]


class GameLog:
    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile("a+b")
        self.allows_warnings = False
        self._checked = 0

    def check(self) -> None:
        """Passes on what is new to the test's own output, and fails if that holds a warning."""
        descriptor = self.file.fileno()
        new = os.pread(descriptor, os.fstat(descriptor).st_size - self._checked, self._checked)
        lines = new[: new.rfind(b"\n") + 1]  # the game may be in the middle of one
        self._checked += len(lines)

        text = lines.decode(errors="replace")
        sys.stderr.write(text)
        warnings = warnings_in(text)
        assert self.allows_warnings or not warnings, f"the game warned: {warnings[0]}"
