"""nonet-cli daily, and the script that extends the calendar with it."""

import json
import subprocess
from pathlib import Path

import pytest

from build import Build

DATA = Path(__file__).resolve().parents[2] / "data"
RELEASED = (DATA / "daily" / "calendar.txt").read_text()
N_DAYS = RELEASED.count("\n") - 1


def run(*command: object) -> subprocess.CompletedProcess:
    return subprocess.run([str(word) for word in command], capture_output=True, text=True)


def daily(build: Build, date: str) -> list[dict]:
    return [json.loads(line) for line in run(build.cli, "daily", "--date", date).stdout.split()]


def extend(build: Build, path: Path, text: str, days: int, today: str = "2026-12-01") -> int:
    path.write_text(text)
    script = DATA / "scripts" / "extend-calendar"
    return run(script, build.cli, path, days, "--today", today).returncode


def matches(line: str, stages: list[dict]) -> bool:
    return line.split()[2:6] == [stage["givens"].replace(".", "0") for stage in stages]


def test_command_prints_the_calendar(build):
    stages = daily(build, "2026-12-01")
    assert [stage["level"] for stage in stages] == ["easy", "medium", "hard", "expert"]
    assert matches(RELEASED.splitlines()[1], stages)


@pytest.mark.parametrize("option", ["--date=2027-02-29", "--date=tomorrow", "--to=line"])
def test_command_refuses_bad_usage(build, option):
    result = run(build.cli, "daily", option)
    assert (result.returncode, result.stdout) == (2, "")
    assert option.split("=")[1] in result.stderr


def test_calendar_is_small():
    assert len(RELEASED) < 1_000_000


@pytest.mark.parametrize("today, derived", [("2026-12-01", False), ("2099-01-01", True)])
def test_script_appends_and_keeps_near_days(build, tmp_path, today, derived):
    path = tmp_path / "calendar.txt"
    assert extend(build, path, RELEASED, N_DAYS + 1, today) == 0
    assert path.read_text().startswith(RELEASED)
    [line] = path.read_text().removeprefix(RELEASED).splitlines()
    stages = daily(build, line.split()[0])
    assert matches(line, stages) == derived
    assert line.split()[1] == "".join(stage["mode"][0] for stage in stages)


@pytest.mark.parametrize("cut, days, status", [(0, 1, 0), (1, N_DAYS + 1, 1)])
def test_script_neither_shortens_nor_mends(build, tmp_path, cut, days, status):
    path = tmp_path / "calendar.txt"
    text = RELEASED[:len(RELEASED) - cut]
    assert extend(build, path, text, days) == status
    assert path.read_text() == text
