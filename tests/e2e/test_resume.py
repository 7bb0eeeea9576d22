"""The game comes back as it was left, however it ended."""

import pytest

import puzzles
from app import App
from board import Board, empty_cells
from waiting import wait_for_value


@pytest.mark.parametrize("end", [App.kill, App.quit])
def test_digits_and_history_come_back(app, end):
    puzzle = puzzles.generate(app, "killer")
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    for cell in empty_cells(puzzle.givens)[:3]:
        board.enter(cell, puzzle.solution[cell])
    digits = board.digits()
    end(app)

    app.start()
    board = Board(app, puzzle.givens)
    assert board.digits() == digits
    app.press("ctrl+z", "ctrl+z", "ctrl+z")
    wait_for_value(board.digits, puzzle.givens)
