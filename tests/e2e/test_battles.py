"""Two players, each with a real window, and a real server on loopback."""

import json
import re
import select
import socket
from contextlib import closing

import pytest

import puzzles
from accounts import ask
from app import App
from board import Board, empty_cells
from build import Build
from network import LOOPBACK, Relay, Server, internet_sockets
from speech import Speech
from test_screen_reader import faults
from waiting import NotYet, wait_for_value, wait_until

pytestmark = pytest.mark.skipif(
    not Build.from_environment().server.exists(), reason="this build has no battles"
)

QUICK = ["--countdown", 1]
MARKUP = "<b>Bo</b> &"
AIDS = [
    *(f"win.{aid}" for aid in ("explain", "check", "rewind", "solve", "restart", "pause")),
    *("win.share", "win.copy", "app.print"),
]


@pytest.fixture
def server(build, tmp_path):
    with closing(Server(build, tmp_path / "server")) as server:
        server.start(*QUICK)
        yield server


def read(app: App, pattern: str) -> re.Match:
    def search() -> re.Match:
        if not (match := re.search(pattern, text := app.text())):
            raise NotYet(repr(text))
        return match

    return wait_until(search, f"text like {pattern!r}")


def read_code(app: App) -> str:
    return read(app, r"Room code (.*)")[1].replace(" ", "")


def invite(port: int, code: str) -> str:
    return f"nonet://join?server=http://{LOOPBACK}:{port}&code={code}"


def open_friends(app: App, nickname: str, port: int) -> None:
    app.prefer("nickname", repr(nickname))
    app.prefer("server", f"'{LOOPBACK}:{port}'")
    app.prefer("last-kind", "classic-easy")
    app.start()
    Board(app)
    app.press("alt+4")
    app.find("Race a Friend")


def find_boards(app: App, friend: App) -> tuple[Board, Board, puzzles.Puzzle]:
    for player in app, friend:
        wait_until(lambda: "sensitive" in player.find("Resign").states, "the battle")
    mine = Board(app)
    puzzle = puzzles.save(app, "battle.json", {"mode": "classic", "givens": mine.givens()})
    return mine, Board(friend, puzzle.givens), puzzle


def get_ready(app: App, friend: App) -> tuple[Board, Board, puzzles.Puzzle]:
    for player in app, friend:
        player.find("Ready", "push button")
        player.press("alt+r")
    return find_boards(app, friend)


def meet(app: App, friend: App, port: int, friends_port: int) -> None:
    """Ada creates a room, and Bo types its code."""
    open_friends(app, "Ada", port)
    app.press("alt+h", "alt+c")
    open_friends(friend, "Bo", friends_port)
    friend.click("Join")
    friend.click("Room Code or Invite Link")
    friend.press(*read_code(app).lower(), "Return")
    app.find("Bo")


def test_battle_to_a_win_and_a_rematch(app, friend, server):
    with closing(Speech(app)) as speech:
        open_friends(app, "Ada", server.port)
        app.click("Host")
        app.click("Create Room")
        friend.prefer("nickname", repr(MARKUP))
        friend.start()
        friend.run(friend.build.game, invite(server.port, read_code(app)))
        read(friend, rf"not used before:\s+http://{LOOPBACK}:{server.port}")
        assert not internet_sockets(friend.pid)
        friend.click("Connect")
        speech.wait_for(f"{MARKUP} has joined.")
        app.find(MARKUP)
        assert faults(app) == []

        mine, theirs, puzzle = get_ready(app, friend)
        assert "The battle starts in" in speech.wait_for("The battle has begun.")
        assert faults(app) == []
        cells = empty_cells(puzzle.givens)
        theirs.enter(cells[0], puzzle.solution[cells[0]])
        app.find(f"{MARKUP}: 1 of {len(cells)} cells")
        assert mine.digits() == puzzle.givens
        assert [aid for aid in AIDS if friend.action_enabled(aid)] == []

        friend.press("h")
        friend.find("Hint (2)")
        app.press("alt+1")
        assert Board(app).givens() != puzzle.givens
        wait_until(lambda: app.action_enabled("win.explain"), "the ordinary game's help")
        assert app.action_enabled("app.print") and app.action_enabled("win.share")
        app.press("alt+4")
        assert not (friend.data / "past").exists()

        mine.fill(cells, puzzle.solution)
        speech.wait_for("You Won. You solved the puzzle in")
        friend.find("Ada Won")
        assert faults(app) == []

    app.press("Return")
    friend.find("Ada wants a rematch.")
    friend.click("Review")
    wait_until(lambda: "With help" in friend.text(), "the hint in the review")
    friend.click("Back")
    friend.click("Rematch")
    assert find_boards(app, friend)[2].givens != puzzle.givens
    app.click("Resign")
    app.find("Resign This Battle?")
    app.press("alt+r")
    friend.find("Ada resigned.")
    app.find(f"{MARKUP} Won")


def test_player_returns_after_a_cut_and_a_restart(app, friend, server):
    with closing(Relay(server.port)) as relay, closing(Speech(app)) as speech:
        meet(app, friend, server.port, relay.port)
        _, theirs, puzzle = get_ready(app, friend)
        cell = empty_cells(puzzle.givens)[0]

        relay.cut = True
        friend.find("Reconnecting…")
        speech.wait_for("Bo is offline, and has 0")
        read(app, r"Offline, 0\d:\d\d left")
        theirs.enter(cell, puzzle.solution[cell])
        relay.cut = False
        speech.wait_for("Bo is online.")
        read(app, "Bo: 1 of")

        digits = theirs.digits()
        friend.quit()
        speech.wait_for("Bo is offline")
        friend.start(invite(relay.port, "AAAAAA"))  # which must not cost the seat
        speech.wait_for("Bo is online.")
        friend.find("Resign")
        wait_for_value(Board(friend, puzzle.givens).digits, digits)


def test_battle_outlives_its_server(app, friend, server):
    meet(app, friend, server.port, server.port)
    mine, theirs, puzzle = get_ready(app, friend)

    server.close()
    for player in app, friend:
        player.find("Reconnecting…")
    for board in theirs, mine:
        board.fill(empty_cells(puzzle.givens), puzzle.solution)
        wait_for_value(board.digits, puzzle.solution)

    friend.quit()
    friend.start()
    read(friend, "The server cannot be reached")
    friend.press("alt+c")
    friend.find("Your Battle Is Waiting")
    server.start(*QUICK, "--outage-grace", 600)
    app.find("Awaiting result…")
    friend.press("alt+r")
    for player in app, friend:
        player.find("You Both Won")


def test_a_self_signed_certificate_and_its_change(app, server, tmp_path):
    def serve_new_certificate() -> str:
        """Returns the start of its fingerprint."""
        pem = tmp_path / "server.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=nonet"
        app.run("openssl", *request.split(), "-out", pem, "-keyout", pem)
        server.close()
        server.start("--tls-certificate", pem)
        printed = app.run("openssl", "x509", "-in", pem, "-noout", "-fingerprint", "-sha256")
        return printed.partition("=")[2][:23]

    fingerprint = serve_new_certificate()
    app.prefer("server", f"'https://{LOOPBACK}:{server.port}'")
    app.start()
    app.press("alt+4", "alt+h", "alt+c")
    read(app, f"(?s)Trust This Server.*{fingerprint}")
    app.click("Cancel")
    wait_for_value(lambda: app.look_for("Trust"), None)
    app.click("Create Room")
    app.click("Trust")
    app.find("Guest (you)")

    fingerprint = serve_new_certificate()
    app.click("Details")
    read(app, f"(?s)The Certificate Has Changed.*{fingerprint}")
    app.click("Trust")
    app.find("Not ready")
    app.click("Leave")

    fingerprint = serve_new_certificate()
    app.action("win.show-page", "'sign-in'")
    app.click("Continue")
    read(app, f"(?s)The Certificate Has Changed.*{fingerprint}")
    app.click("Trust")
    app.find("Email Address")


def test_hosting_and_a_pasted_invite(app, friend):
    # A port of 0 keeps this host away from the usual one, where a real game may be.
    app.data.mkdir(parents=True)
    (app.data / "host.json").write_text(json.dumps({"version": 1, "port": 0}))
    app.start()
    app.press("alt+4")
    app.click("Host")
    app.click("Start Hosting")
    port = int(read(app, rf"Only battle rooms are shared, at:\s+http://{LOOPBACK}:(\d+)")[1])
    link = invite(port, read_code(app))

    friend.start()
    friend.action("app.open-text", repr(link))
    friend.click("Connect")
    app.find("Guest (2)")

    app.click("Copy Invite Link")
    app.find("The invite link was copied.")
    app.press("ctrl+v")
    app.find("Leave this room before you join another.")

    app.click("Leave")
    app.action("app.open-text", repr(link))  # one's own server is no new one
    app.find("Guest (2)")

    app.click("Stop")
    app.find("Stop Hosting?")
    app.press("alt+s")
    app.find("Race a Friend")
    wait_until(lambda: not is_listening(port), "the host to stop")


def test_a_hosted_room_survives_a_restart(app):
    app.data.mkdir(parents=True)
    (app.data / "host.json").write_text(json.dumps({"version": 1, "port": 0}))
    app.start()
    app.press("alt+4")
    app.press("alt+h", "alt+s")
    shared = rf"Only battle rooms are shared, at:\s+http://{LOOPBACK}:(\d+)"
    port, code = read(app, shared)[1], read_code(app)

    app.press("ctrl+comma")
    app.point_at("Mark Nothing")
    app.prefer("language", "en")
    app.find("The language changes the next time Nonet starts")
    app.press("alt+r")
    app.wait_for_restart()

    app.find("Your Battle Is Waiting")
    assert not is_listening(int(port))
    app.press("alt+r")
    assert (read(app, shared)[1], read_code(app)) == (port, code)


def is_listening(port: int) -> bool:
    with open("/proc/net/tcp") as table:
        return f"0100007F:{port:04X} 00000000:0000 0A" in table.read()


def test_nothing_connects_until_the_player_asks(app):
    with socket.create_server((LOOPBACK, 0)) as listener:
        open_friends(app, "Ada", listener.getsockname()[1])
        assert faults(app) == []
        app.press("alt+1", "e")
        app.find("Hint (3)")
        app.action("app.open-text", "'nonet://join?code=AAAAAA'")
        app.find("Could Not Use the Invite")
        app.press("Escape")
        app.click("Join")
        app.click("Room Code or Invite Link")
        app.press("o", "Return")
        read(app, "A room code is six letters and digits")
        assert not internet_sockets(app.pid)
        assert not select.select([listener], [], [], 0)[0]

        app.press("alt+h", "alt+c")
        app.find("Connecting…", "label")
        wait_until(lambda: select.select([listener], [], [], 0)[0], "the connection")
        assert internet_sockets(app.pid)
        app.click("Cancel")
        app.find("Race a Friend")


def test_form_after_mistakes_and_a_visit(app, server):
    room = ask(server, "POST", "/v1/rooms", {"mode": "classic", "level": "easy", "nickname": "Bo"})
    open_friends(app, "Ada", server.port)
    app.click("Join")
    app.click("Server Address")
    app.press("End", "x")
    read(app, "A server’s address is a name or a number")
    app.press("BackSpace")
    wait_until(lambda: "A server’s address is" not in app.text(), "the address to be taken")

    app.press("ctrl+a", "BackSpace", "Return")
    read(app, "A code needs its server’s address")
    app.prefer("server", f"'{LOOPBACK}:{server.port}'")
    wait_until(lambda: "A code needs" not in app.text(), "the address to be taken")

    app.click("Room Code or Invite Link")
    app.press(*"aaaaaa", "Return")
    app.find("No room has that code.")
    app.press("ctrl+a", *room["code"].lower())
    wait_for_value(lambda: app.look_for("No room has that code."), None)
    app.click("Server Address")
    app.press("Return")
    app.click("Leave")
    app.click("Join")
    app.click("Room Code or Invite Link")
    app.press("End", *room["code"].lower(), "Return")  # which needs the field to be empty
    app.find("Ada (you)")
