"""Signing in, exporting and deleting, with a real window and a real server on loopback."""

import json
import stat
from contextlib import closing

import pytest

import puzzles
from accounts import ask, create_account, fill, open_row, sign_in, take_code
from app import App
from board import Board, empty_cells
from build import Build
from network import LOOPBACK, Server, internet_sockets
from test_screen_reader import faults
from waiting import wait_for_value, wait_until

pytestmark = pytest.mark.skipif(
    not Build.from_environment().server.exists(), reason="this build has no accounts"
)

EMAIL = "bo@example.org"
MARKUP = "<b>Bo</b> &"


@pytest.fixture
def server(build, tmp_path):
    with closing(Server(build, tmp_path / "server")) as server:
        server.start()
        yield server


def see(app: App, words: str) -> None:
    wait_until(lambda: words in app.text(), repr(words))


def read_token(app: App) -> str:
    path = app.data / "account.json"
    return wait_until(lambda: json.loads(path.read_text()).get("token"), "the token")


def open_preference(app: App, name: str) -> None:
    app.press("ctrl+comma")
    app.point_at("Mark Wrong Digits")
    open_row(app, name)


def test_sign_in_restart_export_and_delete(app, server):
    puzzle = puzzles.generate(app, "classic")
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    cell = empty_cells(puzzle.givens)[0]
    board.enter(cell, puzzle.solution[cell])
    played = board.digits()
    sign_in(app, server, EMAIL, MARKUP)
    token = read_token(app)
    assert stat.S_IMODE((app.data / "account.json").stat().st_mode) == 0o600
    app.quit()

    app.start()
    Board(app, puzzle.givens)
    app.press("alt+4")
    see(app, MARKUP)
    assert app.look_for("Sign In") is None

    export = app.home / "mine.json"
    open_preference(app, "Export My Data…")
    app.point_at(app.find("Save", "push button"))
    app.desktop.run("xdotool", "key", "ctrl+a", "type", export)
    app.press("Return")
    wait_until(export.exists, "the export")
    assert json.loads(export.read_text()).keys() == ask(
        server, "GET", "/v1/me/export", token=token
    ).keys()
    assert EMAIL in export.read_text()

    app.point_at("Friends")
    open_row(app, "Account")
    open_row(app, "Delete Account…")
    app.click(app.find("Delete", "push button"))
    app.find("Sign In")
    with pytest.raises(AssertionError, match="no-account"):
        ask(server, "GET", "/v1/me", token=token)
    app.quit()

    assert not (app.data / "account.json").exists()
    app.start()
    wait_for_value(Board(app, puzzle.givens).digits, played)
    assert not internet_sockets(app.pid)


def test_slips_are_explained_and_a_code_is_sent_again(app, server):
    create_account(server, "other@example.org", "BO")
    app.prefer("nickname", "'\\u2800'")
    app.start()
    Board(app)
    app.press("alt+4")
    open_row(app, "Sign In")
    fill(app, "Server Address", "")
    see(app, "Enter the address of a Nonet server.")
    fill(app, "Server Address", f"{LOOPBACK}:{server.port}")
    app.find("Nickname", "text")
    app.press("Return")
    see(app, "That nickname would be invisible.")
    fill(app, "Nickname", " ")
    see(app, "Enter a nickname")
    fill(app, "Nickname", "Bo")
    fill(app, "Email Address", "bo@@")
    see(app, "That is not an email address.")
    assert faults(app) == []
    fill(app, "Email Address", EMAIL)
    see(app, "This server sends no email.")
    first = take_code(server, EMAIL)
    fill(app, "Code", first[1:])
    see(app, "The code has eight digits.")
    fill(app, "Code", f"{(int(first) + 1) % 10**8:08}")
    see(app, "That code is wrong")
    app.click("Send a New Code")
    second = take_code(server, EMAIL)
    see(app, "This server has written a new message")
    fill(app, "Code", f"{second[:4]} {second[4:]}")
    see(app, "That nickname is taken, so you are “Player ")

    open_row(app, "Account")
    fill(app, "Nickname", "bo")
    see(app, "Another player has that nickname.")
    fill(app, "Nickname", "Bodil")
    app.find("Bodil", "label")
    assert faults(app) == []
    token = read_token(app)
    assert ask(server, "GET", "/v1/me", token=token)["nickname"] == "Bodil"
    open_row(app, "Sign Out")
    app.find("Sign In", "list item")
    with pytest.raises(AssertionError, match="no-account"):
        ask(server, "GET", "/v1/me", token=token)
