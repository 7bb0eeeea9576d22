"""What `meson install` leaves, and starting the game as a desktop's menu does."""

import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import puzzles
from app import APP_ID
from board import Board


@pytest.fixture
def desktop_file(build):
    if build.prefix is None:
        pytest.skip("needs an installed game")
    return build.prefix / "share" / "applications" / f"{APP_ID}.desktop"


def test_desktop_file_is_valid(app, desktop_file):
    assert app.run("desktop-file-validate", desktop_file) == ""


@pytest.fixture
def metainfo(desktop_file):
    return desktop_file.parents[1] / "metainfo" / f"{APP_ID}.metainfo.xml"


def screenshots(metainfo):
    return [image.text for image in ElementTree.parse(metainfo).iter("image")]


def test_metainfo_lacks_only_a_licence_and_web_addresses(metainfo):
    command = ["appstreamcli", "validate", "--no-net", "--no-color", metainfo]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    # A long finding goes on in an indented line.
    findings = set(re.findall(r"^[EWI]: \S+ (.*)", re.sub(r"\s*\n +", " ", report), re.MULTILINE))
    # Only later releases of AppStream ask for a home page and an author.
    assert findings - {"url-homepage-missing", "developer-info-missing"} == {
        "metadata-license-missing",
        *(f"web-url-expected {uri}" for uri in screenshots(metainfo)),
    }


def test_metainfo_shows_installed_screenshots(metainfo):
    paths = [Path(uri.removeprefix("file://")) for uri in screenshots(metainfo)]
    assert paths
    assert [path for path in paths if not path.is_file()] == []
    # Under ~/.local, that is where the player's games are.
    assert metainfo.parents[1] / "nonet" not in paths[0].parents


def test_metainfo_names_this_release(build, metainfo):
    version = ElementTree.parse(metainfo).find("releases/release").get("version")
    assert subprocess.check_output([build.cli, "--version"], text=True).split()[1] == version


def test_icons_are_installed(desktop_file):
    icons = desktop_file.parents[1] / "icons" / "hicolor"
    assert f"\nIcon={APP_ID}\n" in desktop_file.read_text()
    assert (icons / "scalable" / "apps" / f"{APP_ID}.svg").is_file()
    assert (icons / "symbolic" / "apps" / f"{APP_ID}-symbolic.svg").is_file()


def test_desktop_file_opens_a_puzzle(app, desktop_file):
    puzzle = puzzles.generate(app)
    app.launch("gio", "launch", desktop_file, puzzle.path)
    assert Board(app, puzzle.givens).digits() == puzzle.givens


def test_puzzle_files_and_links_lead_to_the_game(app, desktop_file):
    share = desktop_file.parents[1]
    gio = ["env", f"XDG_DATA_DIRS={share}:/usr/share", "gio"]
    line = puzzles.generate(app).givens
    for ending in ["sdk", "sdm", "sdx", "opensudoku"]:
        path = app.home / f"puzzle.{ending}"
        path.write_text(line)
        kind = app.run(*gio, "info", "-a", "standard::content-type", path).split()[-1]
        assert APP_ID in app.run(*gio, "mime", kind), kind
    assert APP_ID in app.run(*gio, "mime", "x-scheme-handler/nonet")
