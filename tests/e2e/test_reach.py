"""Every control can be reached: by Tab, and in the smallest window."""

import re

import puzzles
from accessible import Node
from app import App
from board import Board, empty_cells
from waiting import wait_for_value, wait_until

ALL_RIGHT = "Every digit so far is right."


def focused(app: App) -> Node | None:
    return next((node for node in app.root.walk() if "focused" in node.states), None)


def tour(app: App, key: str) -> set[str]:
    """The names of the controls that a key stops at, until it comes round."""
    stops = [wait_until(lambda: focused(app), "the focus")]
    while stops[-1] not in stops[:-1]:
        app.press(key)
        stops.append(wait_until(lambda: (now := focused(app)) != stops[-1] and now, "a new focus"))
    return {stop.name for stop in stops}


def test_tab_reaches_the_pad_and_pause(app):
    app.start()
    Board(app)
    assert {"Pause", "1", "9", "Notes", "Main Menu"} <= tour(app, "Tab")


def test_shift_tab_leaves_the_finish_card(app):
    puzzle = puzzles.generate(app)
    app.start(puzzle.path)
    Board(app, puzzle.givens).fill(empty_cells(puzzle.givens), puzzle.solution)
    wait_until(lambda: "Solved in " in app.text(), "the finish")
    wait_until(lambda: "focused" in app.find("Next Puzzle", "push button").states, "the focus")
    app.press("shift+Tab")
    assert {"Review", "Main Menu"} <= tour(app, "shift+Tab")


def test_a_notice_gives_the_status_back_in_the_smallest_window(app):
    app.prefer("window-size", "(360, 600)")
    puzzle = puzzles.generate(app)
    app.start(puzzle.path)
    Board(app, puzzle.givens)
    app.action("win.check")
    app.find(ALL_RIGHT)
    wait_until(lambda: app.look_for(ALL_RIGHT) is None, "the notice to leave")


def overlap(one: Node, other: Node) -> bool:
    a, b = one.extents, other.extents
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def find_covered(app: App, news: Node) -> list[str]:
    clock = next(app.root.walk("table", lambda node: bool(re.search(r"\d:\d\d$", node.name))))
    parts = [clock, *map(app.find, ["Board", "Pause", "Game Menu", "5", "Erase", "Learn"])]
    return [part.name for part in parts if overlap(news, part)]


def test_notices_cover_nothing_in_the_smallest_window(app):
    app.prefer("window-size", "(360, 600)")
    puzzle = puzzles.generate(app, "killer")
    app.start(puzzle.path)
    Board(app, puzzle.givens)
    assert find_covered(app, app.find("Each cage adds up to its sum, without repeats")) == []

    app.point_at("Killer · Easy")  # a notice stays while it is under the pointer
    app.action("win.check")
    assert find_covered(app, app.find(ALL_RIGHT)) == []


def test_long_message_fits_the_smallest_window(app):
    app.data.parent.mkdir(parents=True)
    app.data.touch()
    app.prefer("window-size", "(360, 600)")
    app.start(puzzles.generate(app).path)
    text = wait_until(lambda: "could not be saved" in (now := app.text()) and now, "the message")
    message = next(line for line in text.splitlines() if "could not be saved" in line)
    x, _, width, _ = app.find(message, "label").extents
    assert 0 <= x and x + width <= 360
    assert find_covered(app, app.find(message, "label")) == []
    app.data.unlink()  # or quitting would ask


def close_main_menu(app: App) -> None:
    app.find("About Nonet")
    app.press("Escape")
    wait_until(lambda: not app.look_for("About Nonet"), "the menu to close")


def test_menus_keep_the_keys_while_open_and_then_give_them_back(app):
    first, second = (puzzles.generate(app, seed=seed) for seed in (1, 2))
    app.allow_animations()
    app.start(first.path)
    Board(app, first.givens)

    app.press("F10")
    app.find("About Nonet")
    app.action("app.open-text", repr(second.givens))
    board = Board(app, second.givens)
    assert not any("focused" in cell.states for cell in board.cells)
    close_main_menu(app)

    app.press("ctrl+n")
    app.choose("Enter a Puzzle")
    app.find("Draft", "table")
    draft = Board(app, "." * 81)
    app.press("1")
    wait_for_value(lambda: draft.digit(0), "1")

    app.press("F10")
    close_main_menu(app)
    app.press("2")
    wait_for_value(lambda: draft.digit(1), "2")

    app.press("F10")
    app.choose("Preferences")
    app.close_dialog()
    wait_until(lambda: "focused" in draft.cells[2].states, "the focus back on the board")
