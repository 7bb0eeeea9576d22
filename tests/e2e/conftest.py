"""One desktop for each worker, and a new player for each test."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from app import App
from build import Build
from desktop import Desktop
from waiting import NotYet

FAILURES = Path(__file__).resolve().parents[2] / ".build" / "failures"


@pytest.fixture(scope="session")
def build():
    return Build.from_environment()


def open_desktop(accessible: bool = True) -> Iterator[Desktop]:
    with ExitStack() as cleanup:
        # Not pytest's folder, which can be too long for the path of a socket.
        folder = tempfile.TemporaryDirectory(prefix="nonet-", ignore_cleanup_errors=True)
        yield Desktop(Path(cleanup.enter_context(folder)), cleanup, accessible=accessible)


@pytest.fixture(scope="session")
def desktop():
    yield from open_desktop()


@pytest.fixture(scope="session")
def second_desktop():
    yield from open_desktop()


@pytest.fixture(scope="session")
def bare_desktop():
    yield from open_desktop(accessible=False)


def seat_player(desktop: Desktop, build: Build, home: Path) -> Iterator[App]:
    app = App(desktop, build, home)
    yield app
    try:
        if app.started:
            app.quit()
    finally:
        if app.started:
            app.kill()
        with app.log.file:
            app.log.check()


@pytest.fixture
def app(desktop, build, tmp_path):
    """A game that is not started yet. If the test leaves it running, it must quit cleanly."""
    yield from seat_player(desktop, build, tmp_path)


@pytest.fixture
def friend(second_desktop, build, tmp_path):
    """The same for a second player, on a desktop of their own."""
    yield from seat_player(second_desktop, build, tmp_path / "friend")


@pytest.fixture
def bare_app(bare_desktop, build, tmp_path):
    """The same on a desktop with no accessibility bus, where only actions and files can be read."""
    yield from seat_player(bare_desktop, build, tmp_path)


def keep_evidence(app: App, test: str) -> str:
    """Saves the screen and the accessible tree, as far as the game can still give them."""
    folder = FAILURES / re.sub(r"[^\w-]+", "-", test).strip("-")
    folder.mkdir(parents=True, exist_ok=True)
    with suppress(NotYet, AttributeError, subprocess.SubprocessError):
        app.screenshot(folder / "screen.png", whole_screen=True)
        (folder / "tree.txt").write_text(app.root.outline())
    return str(folder)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    for fixture, app in item.funcargs.items():
        if report.failed and call.when == "call" and isinstance(app, App) and app.started:
            folder = keep_evidence(app, f"{item.name}-{fixture}")
            report.sections.append(("screenshot and tree", folder))
            app.kill()
