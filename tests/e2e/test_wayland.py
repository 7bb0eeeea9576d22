"""The game as a Wayland client."""

import puzzles
from board import Board, arrows, empty_cells
from waiting import wait_for_value, wait_until


def test_keys_solve_a_puzzle(app, monkeypatch):
    puzzle = puzzles.generate(app)
    # The compositor's window names no process, and the game has no X window to wait for.
    monkeypatch.setattr(app.desktop, "active_window", lambda: "root")
    with app.desktop.wayland() as env:
        app.start(puzzle.path, **env)
        board = Board(app, puzzle.givens)
        cursor = wait_until(
            lambda: [n for n, cell in enumerate(board.cells) if "focused" in cell.states], "focus"
        )
        wait_until(lambda: "active" in app.root.children[0].states, "the keyboard")
        cells = empty_cells(puzzle.givens)
        for at, to in zip(cursor + cells, cells):
            app.press(*arrows(at, to), puzzle.solution[to])
        wait_for_value(board.digits, puzzle.solution)
        app.quit()
