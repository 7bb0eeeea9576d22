"""A Killer cage's combinations and sums, beside the board and in the popover."""

import pytest

import puzzles
from board import Board
from waiting import wait_for_value, wait_until


def chips(app) -> list:
    return [node for node in app.root.walk(skip="table") if node.name.startswith("Strike out")]


def is_struck(app) -> bool:
    return bool({"pressed", "checked"} & chips(app)[0].states)


@pytest.mark.parametrize("size", ["(1000, 700)", "(360, 600)"])
def test_strike_out_by_keyboard(app, size):
    puzzle = puzzles.generate(app, "killer")
    app.prefer("window-size", size)
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    cell = puzzle.givens.index(".")
    board.select(cell)

    app.press("k")
    wait_until(lambda: any("focused" in chip.states for chip in chips(app)), "the focus")
    assert any(puzzle.solution[cell] in chip.name for chip in chips(app))
    app.press("space")
    wait_for_value(lambda: is_struck(app), True)
    app.action("win.undo")
    wait_for_value(lambda: is_struck(app), False)

    app.press("Escape")
    wait_until(lambda: "focused" in board.cells[cell].states, "the board to have the focus")
    app.press("shift+Down", "k")
    wait_until(lambda: "Selection: " in app.text(), "the selection's sum")

    app.action("win.pause")
    wait_until(lambda: "Cage" not in app.text() and not chips(app), "the help to go")
