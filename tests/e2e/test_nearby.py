"""A battle between two computers that find each other, on a network that the test makes."""

from contextlib import ExitStack

import pytest

from board import Board, empty_cells
from build import Build
from lan import AVAHI, Computer
from network import internet_sockets
from sandbox import can_sandbox
from test_battles import MARKUP, find_boards, get_ready, read
from test_screen_reader import faults
from waiting import wait_for_value, wait_until

pytestmark = pytest.mark.skipif(
    not (Build.from_environment().server.exists() and AVAHI.exists() and can_sandbox()),
    reason="needs battles, avahi-daemon and namespaces",
)


@pytest.fixture
def cleanup():
    """Named before the players, so that they quit before it ends."""
    with ExitStack() as stack:
        yield stack


def test_a_hosted_battle_from_finding_it_to_playing_on(cleanup, app, friend):
    home = Computer(cleanup, app)
    away = Computer(cleanup, friend, beside=home)
    home.start_avahi()
    app.prefer("host-address", "'0.0.0.0'")
    app.prefer("nickname", repr(MARKUP))
    app.prefer("last-kind", "classic-easy")
    app.start(wrapper=home.wrapper)
    friend.start(wrapper=away.wrapper)
    for player in app, friend:
        player.press("alt+4")
        player.find("Race a Friend")
    assert (home.count_clients(), away.count_clients()) == (0, 0)

    friend.click("Join")
    friend.find("Finding games on your network needs the Avahi service.")
    away.start_avahi()
    home.announce("no code", b"nickname=Odd", b"kind=classic-easy")
    home.announce("no text", b"code=AAAAAA", b"nickname=Odd\xff", b"kind=classic-easy")
    home.announce("two lines", b"code=BBBBBB", b"nickname=Odd\nOdd", b"kind=classic-easy")
    app.press("alt+h", "alt+s")
    friend.find(MARKUP, "list item")
    assert f"http://{home.address}:8581" in friend.text() and "Odd" not in friend.text()
    assert faults(friend) == []

    app.click("Leave")
    wait_for_value(lambda: friend.look_for(MARKUP), None)
    app.press("alt+1")
    app.find("Hosting on This Computer")
    app.press("alt+4", "alt+h", "alt+s")
    friend.click(friend.find(MARKUP, "list item"))
    app.find("Guest")
    wait_for_value(lambda: (home.count_clients(), away.count_clients()), (0, 0))

    mine, theirs, puzzle = get_ready(app, friend)
    home.sandbox.ip("link set eth0 down")
    for board in theirs, mine:
        board.fill(empty_cells(puzzle.givens), puzzle.solution)
    app.find("Awaiting result…")
    home.sandbox.ip("link set eth0 up")
    for player in app, friend:
        player.find("You Both Won")
        player.press("alt+r")

    _, theirs, puzzle = find_boards(app, friend)
    first, second, *_ = empty_cells(puzzle.givens)
    theirs.enter(first, puzzle.solution[first])
    app.click("Close")
    app.find("Quit During the Battle?")
    app.click("Cancel")
    wait_for_value(lambda: app.look_for("Quit Anyway"), None)
    app.prefer("language", "en")
    app.action("win.preferences")
    app.choose("Restart")
    app.choose("Quit Anyway")
    app.wait_for_restart()
    friend.find("Reconnecting…")

    app.find("Your Battle Is Waiting")
    assert not internet_sockets(app.pid) and app.look_for("Hosting on This Computer") is None
    app.click("Return")
    read(app, "Guest: 1 of")
    digits = theirs.digits()
    friend.click("Resign")
    friend.find("Resign This Battle?")
    friend.press("alt+r")
    friend.find("Review")
    friend.click("Play On")
    wait_until(lambda: friend.action_enabled("win.explain"), "a game of one's own")
    alone = Board(friend, puzzle.givens)
    assert alone.digits() == digits
    alone.enter(second, puzzle.solution[second])
    wait_for_value(lambda: alone.digits()[second], puzzle.solution[second])
    assert not (app.data / "battle.json").exists()
