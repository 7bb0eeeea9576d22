"""The daily challenge, on a clock that the tests move."""

import json
import re
import time
from datetime import datetime

import pytest

import puzzles
from app import App
from board import Board, arrows, empty_cells
from network import NO_NETWORK, can_unplug
from waiting import wait_until

# Without the variable FAKETIME, the library reads a file.
FAKE_CLOCK = ["faketime", "-m", "--exclude-monotonic", "now", "env", "-u", "FAKETIME"]


def set_clock(app: App, utc: str) -> None:
    offset = datetime.fromisoformat(f"{utc}+00:00").timestamp() - time.time()
    pending = app.home / "clock.new"
    pending.write_text(f"{offset:+.0f}\n")
    pending.replace(app.home / "clock")


def start(
    app: App, utc: str, *arguments: object, offline: bool = False, zone: str = "<+0530>-5:30"
) -> None:
    set_clock(app, utc)
    app.start(
        *arguments,
        wrapper=NO_NETWORK * offline + FAKE_CLOCK,
        FAKETIME_TIMESTAMP_FILE=str(app.home / "clock"),
        FAKETIME_NO_CACHE="1",
        TZ=zone,
    )


def open_stage(app: App, date: str, number: int = 0) -> tuple[Board, list[int], str]:
    """Waits for the stage, and returns its board, its empty cells and its solution."""
    stage = json.loads(app.run(app.build.cli, "daily", "--date", date).splitlines()[number])
    return Board(app, stage["givens"]), empty_cells(stage["givens"]), stage["solution"]


def wait_for_text(app: App, *texts: str) -> None:
    wait_until(lambda: all(map(app.text().__contains__, texts)), f"the texts {texts}")


def show_page(app: App, *texts: str) -> None:
    app.action("win.show-page", "'daily'")
    wait_for_text(app, *texts)


def finish(app: App, board: Board, cells: list[int], solution: str) -> None:
    board.fill(cells, solution)
    wait_for_text(app, "Solved in")


def count_results(app: App) -> int:
    """Quits first, so that all is written."""
    app.quit()
    log = app.data / "results.jsonl"
    return len(log.read_text().splitlines()) if log.exists() else 0


def test_a_stage_is_finished_with_no_network(app):
    if not can_unplug():
        pytest.skip("this system allows no network namespace")
    start(app, "2026-12-25 12:00", "--daily", offline=True)
    finish(app, *open_stage(app, "2026-12-25"))
    show_page(
        app,
        "Classic · Easy, Solved in",
        "Jigsaw · Medium, Ready to play",
        "Diagonal · Hard, Ready to play",
        "Today, Friday, December 25, 1 stage of 4 finished",
        "New puzzles arrive at 05:30.",
        "\n1 day\n",
    )


def test_midnight_during_play_loses_nothing(app):
    start(app, "2026-12-25 23:50", "--daily")
    board, cells, solution = open_stage(app, "2026-12-25")
    board.enter(cells[0], solution[cells[0]])
    set_clock(app, "2026-12-26 00:01")
    board.enter(cells[1], solution[cells[1]])

    show_page(app, "Today, Saturday, December 26", "still counts if you finish it today")
    app.click("Continue")
    finish(app, open_stage(app, "2026-12-25")[0], cells[2:], solution)
    show_page(app, "Friday, December 25, 1 stage of 4 finished", "Easy, Ready to play")


def test_a_clock_set_back_counts_nothing_twice(app):
    start(app, "2026-12-25 12:00", "--daily")
    finish(app, *open_stage(app, "2026-12-25"))
    show_page(app, "Easy, Solved in")
    set_clock(app, "2026-12-28 12:00")
    wait_for_text(app, "Today, Monday, December 28", "Easy, Ready to play", "\n0 days\n")

    set_clock(app, "2026-12-25 11:00")
    wait_for_text(app, "Today, Friday, December 25, 1 stage of 4 finished", "Easy, Solved in")
    app.action("app.daily")
    wait_for_text(app, "Jigsaw · Medium\n")
    assert count_results(app) == 1


def test_a_past_day_does_not_count(app):
    start(app, "2026-12-25 12:00")
    show_page(app, "Expert, Ready to play")
    app.click("Today, Friday, December 25")
    app.press("Right", "Up", "Left", "Return")
    wait_for_text(app, "Practice: these games do not count", "Expert, Play for practice")

    app.click("Killer · Easy, Play for practice")
    finish(app, *open_stage(app, "2026-12-17"))
    assert count_results(app) == 0


def test_a_launch_returns_to_what_was_being_played(app):
    puzzle = puzzles.generate(app)
    start(app, "2026-12-25 12:00", puzzle.path)
    board = Board(app, puzzle.givens)
    cell = empty_cells(puzzle.givens)[0]
    board.enter(cell, puzzle.solution[cell])
    digits = board.digits()

    app.action("app.daily")
    board, cells, solution = open_stage(app, "2026-12-25")
    board.enter(cells[0], solution[cells[0]])
    stage_digits = board.digits()
    app.kill()

    start(app, "2026-12-25 12:05")
    assert open_stage(app, "2026-12-25")[0].digits() == stage_digits
    app.click("Back")
    wait_for_text(app, "Easy, Continue from")
    app.quit()

    start(app, "2026-12-25 12:10")
    open_stage(app, "2026-12-25")
    app.press("alt+1")
    assert Board(app, puzzle.givens).digits() == digits
    app.quit()

    start(app, "2026-12-25 12:15")
    assert Board(app, puzzle.givens).digits() == digits


def test_any_stage_can_come_first(app):
    start(app, "2026-12-25 12:00")
    for level in ["master", "", "expert"]:
        app.action("app.daily-stage", f"'{level}'")
    finish(app, *open_stage(app, "2026-12-25", 3))
    app.click("Next Stage")
    open_stage(app, "2026-12-25")
    show_page(app, "Expert, Solved in", "Hard, Ready to play", "\n1 day\n")


def test_the_keyboard_alone_leads_from_stage_to_stage(app):
    start(app, "2026-12-25 12:00")
    Board(app)
    app.press("alt+2")
    wait_for_text(app, "Easy, Ready to play")
    for number in range(2):
        app.press("Return")
        board, cells, solution = open_stage(app, "2026-12-25", number)
        wait_until(lambda: "focused" in board.cells[cells[0]].states, "the focus on the board")
        for previous, cell in zip(cells[:1] + cells, cells):
            app.press(*arrows(previous, cell), solution[cell])
        wait_for_text(app, f"{number + 1} of 4 today")


def test_a_streak_goes_by_the_players_own_days_and_survives_a_journey(app):
    start(app, "2026-12-21 16:00", "--daily", zone="PST8")
    finish(app, *open_stage(app, "2026-12-21"))
    set_clock(app, "2026-12-23 05:00")
    app.action("app.daily")
    finish(app, *open_stage(app, "2026-12-23"))
    show_page(app, "\n2 days\n")
    app.quit()

    start(app, "2026-12-24 12:00", "--daily", zone="CET-1")
    finish(app, *open_stage(app, "2026-12-24"))
    show_page(app, "\n3 days\n")


def assert_board_is_free(app: App) -> None:
    heading = next(line for line in app.text().splitlines() if line.startswith("Solved in"))
    board, label = app.find("Board"), app.find(heading, "label")
    wait_until(lambda: board.extents[1] + board.extents[3] <= label.extents[1], "a free board")


def put_wins(app: App, *seconds: int) -> None:
    """Of Classic Easy, as the first release logged them, on the days up to Christmas Eve."""
    noon = int(datetime.fromisoformat("2026-12-24 12:00+00:00").timestamp())
    win = {"version": 1, "mode": "classic", "level": "easy", "won": True, "helped": False}
    app.data.mkdir(parents=True)
    with open(app.data / "results.jsonl", "w") as log:
        for ago, taken in enumerate(seconds):
            when = {"day": f"2026-12-{24 - ago}", "ended": noon - ago * 86400}
            print(json.dumps(win | when | {"id": str(ago), "time": taken * 1000}), file=log)


@pytest.mark.parametrize(
    "seconds, remark",
    [
        ([], r"Your first win at Classic · Easy\."),
        ([1800, 3000, 2400], r"Your best time, (3\d:\d\d|40:00) faster than usual\."),
        ([0, 3000, 2400], r"(3\d:\d\d|40:00) faster than usual\. Your best is 00:00\."),
        ([0, 0], r"Your usual time is 00:00\."),
    ],
)
def test_the_finish_leaves_the_board_free_and_tells_how_it_went(app, seconds, remark):
    put_wins(app, *seconds)
    app.prefer("window-size", "(360, 600)")
    start(app, "2026-12-25 12:00", "--daily")
    finish(app, *open_stage(app, "2026-12-25"))

    wait_for_text(app, f"{len(seconds) + 1}-day streak", "1 of 4 today")
    assert re.search(remark, app.text())
    assert_board_is_free(app)


def test_an_end_card_with_large_text_leaves_the_board_free(app):
    app.prefer("window-size", "(360, 600)")
    app.set_gtk("gtk-font-name", "Sans 13")
    start(app, "2026-12-25 12:00", "--daily")
    finish(app, *open_stage(app, "2026-12-25"))
    assert_board_is_free(app)


PRINT_CLIPBOARD = """
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
Gtk.init()
texts = []
clipboard = Gdk.Display.get_default().get_clipboard()
clipboard.read_text_async(None, lambda _, result: texts.append(clipboard.read_text_finish(result)))
while not texts:
    GLib.MainContext.default().iteration(True)
print(texts[0])
"""


def test_the_copied_result_gives_nothing_away(app):
    put_wins(app, 200)
    start(app, "2026-12-25 12:00")
    app.action("app.daily-stage", "'medium'")
    finish(app, *open_stage(app, "2026-12-25", 1))
    taken = app.text().split("Solved in ")[1].split()[0]
    app.click("Copy Result")
    app.find("Copied")

    assert app.run("env", "GTK_A11Y=none", "/usr/bin/python3", "-c", PRINT_CLIPBOARD) == (
        f"Nonet Daily, 2026-12-25\n⬜🟩⬜⬜ 🔥 2-day streak\nJigsaw · Medium in {taken}\n"
    )
