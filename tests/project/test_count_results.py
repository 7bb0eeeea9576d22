"""The totals of tests/run must not hide a failure."""

import json
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[1] / "count-results"


def count(report: Path, text: str) -> str:
    report.write_text(text)
    return subprocess.check_output([SCRIPT, report], text=True).strip()


@pytest.mark.parametrize(
    "result, output, expected",
    [
        ("OK", "1..3\nok 1 /a\nok 2 /b # SKIP\nok 3 /c\n", "2 0"),
        ("OK", "no cases of its own\n", "1 0"),
        ("FAIL", "1..3\nok 1 /a\nnot ok 2 /b\nnot ok 3 /c\n", "1 2"),
        ("ERROR", "1..3\nok 1 /a\nBail out!\n", "1 1"),
        ("TIMEOUT", "", "0 1"),
    ],
)
def test_meson_report(tmp_path, result, output, expected):
    program = json.dumps({"result": result, "stdout": output})
    assert count(tmp_path / "testlog.json", program) == expected


def test_pytest_report(tmp_path):
    tags = ["system-out", "failure", "error", "skipped"]
    cases = "".join(f"<testcase><{tag}/></testcase>" for tag in tags)
    assert count(tmp_path / "report.xml", f"<testsuite>{cases}</testsuite>") == "1 2"
