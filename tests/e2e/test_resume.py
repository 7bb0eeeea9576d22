"""The game comes back as it was left, however it ended."""

import pytest

import puzzles
from app import App
from board import Board, empty_cells
from waiting import NotYet, wait_for_value, wait_until


def saved_bytes(app: App) -> dict[str, bytes]:
    try:
        return {path.name: path.read_bytes() for path in app.data.rglob("*.json")}
    except FileNotFoundError:
        raise NotYet("a file is being replaced") from None


def enter_and_await_save(app: App, board: Board, cell: int, digit: str) -> None:
    before = wait_until(lambda: saved_bytes(app), "the game to be saved")
    board.enter(cell, digit)
    wait_until(lambda: saved_bytes(app) != before, "the move to be saved")


@pytest.mark.parametrize("end", [App.kill, App.quit])
def test_digits_and_history_come_back(app, end):
    puzzle = puzzles.generate(app, "killer")
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    for cell in empty_cells(puzzle.givens)[:3]:
        enter_and_await_save(app, board, cell, puzzle.solution[cell])
    digits = board.digits()
    end(app)

    app.start()
    board = Board(app, puzzle.givens)
    assert board.digits() == digits
    app.press("ctrl+z", "ctrl+z", "ctrl+z")
    wait_for_value(board.digits, puzzle.givens)
