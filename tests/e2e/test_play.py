"""Each mode, dealt and played to the finish."""

import pytest

import puzzles
from app import App
from board import Board, empty_cells
from waiting import wait_for_value, wait_until


def play_to_the_finish(app: App, board: Board, puzzle: puzzles.Puzzle) -> None:
    first, *others, last = empty_cells(puzzle.givens)
    board.enter(first, puzzle.solution[first])
    board.fill(others, puzzle.solution)
    wait_for_value(lambda: empty_cells(board.digits()), [last])
    assert "Solved in " not in app.text()

    board.enter(last, puzzle.solution[last])
    assert board.digits() == puzzle.solution
    wait_until(lambda: "Solved in " in app.text(), "the finish")


def deal(app: App, mode: str) -> Board:
    app.start()
    first = Board(app).givens()
    app.action("app.new-game", f"'{mode}-easy'")
    app.find(f"{mode.title()} · Easy")
    board = Board(app)
    wait_until(lambda: board.givens() != first, "another puzzle")
    return board


@pytest.mark.parametrize("mode", puzzles.MODES)
def test_opened_puzzle_is_finished(app, mode):
    puzzle = puzzles.generate(app, mode)
    app.start(puzzle.path)
    play_to_the_finish(app, Board(app, puzzle.givens), puzzle)


@pytest.mark.parametrize("mode", puzzles.MODES)
def test_dealt_puzzle_is_finished(app, mode):
    board = deal(app, mode)
    play_to_the_finish(app, board, puzzles.in_play(app, board.givens()))
