"""The statistics page."""

import puzzles
from board import Board, empty_cells
from waiting import wait_until


def test_win_appears_and_is_kept(app):
    puzzle = puzzles.generate(app, "jigsaw")
    app.start(puzzle.path)
    Board(app, puzzle.givens).fill(empty_cells(puzzle.givens), puzzle.solution)
    wait_until(lambda: "Solved in " in app.text(), "the finish")
    time = app.text().split("Solved in ")[1].split()[0]
    row = f"Easy: played 1, won 1, best time {time}, median time {time}"

    app.action("win.show-page", "'statistics'")
    app.find(row)
    summary = app.find(f"Your first win took {time}.")
    button = app.find("Past Games")
    wait_until(lambda: 0 < sum(summary.extents[1::2]) < button.extents[1], "the page to fit")

    app.quit()
    app.start()
    app.action("win.show-page", "'statistics'")
    app.find(row)
    app.click("Killer")
    app.find("Easy: played 0, none won")


def test_a_win_with_help_is_a_win(app):
    puzzle = puzzles.generate(app)
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    first, *others = empty_cells(puzzle.givens)
    board.enter(first, puzzle.solution[first])
    app.action("win.check")
    board.fill(others, puzzle.solution)
    wait_until(lambda: "Solved in " in app.text(), "the finish")

    app.action("win.show-page", "'statistics'")
    wait_until(lambda: "Easy: played 1, won 1, no best time yet" in app.text(), "the win")
