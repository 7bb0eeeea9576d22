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
    counts = "played 1, won without help 1, won with help 0"
    row = f"Easy: {counts}, best time {time}, median time {time}"

    app.action("win.show-page", "'statistics'")
    app.find(row)
    app.find(f"Your first win took {time}.")

    app.quit()
    app.start()
    app.action("win.show-page", "'statistics'")
    app.find(row)
    app.click("Killer")
    app.find("Easy: played 0, won with help 0, no best time yet")
