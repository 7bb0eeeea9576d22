"""Bad files and failing storage: the player is told, and loses nothing."""

import puzzles
from app import App
from board import Board, empty_cells
from waiting import wait_until


def expect_message(app: App, words: str) -> None:
    wait_until(lambda: words in app.text(), f"a message with {words!r}")


def test_bad_files_are_explained_and_leave_the_game(app):
    app.start()
    board = Board(app)
    givens = board.givens()
    path = app.home / "<b>&.txt"

    for content, reason in [
        ("." * 81, "more than one solution"),
        ("55" + "." * 79, "no solution"),
        ("hello", "No puzzle was found"),
    ]:
        path.write_text(content)
        app.run(app.build.game, path)
        expect_message(app, reason)
        heading = app.find(f"Could Not Open “{path.name}”", "label")
        app.click(heading)  # waits for the dialog to take the keyboard
        app.press("Escape")
        wait_until(lambda: reason not in app.text(), "the message to close")

    assert board.givens() == givens


def test_unreadable_save_is_set_aside(app):
    puzzle = puzzles.generate(app)
    app.start(puzzle.path)
    Board(app, puzzle.givens).enter(empty_cells(puzzle.givens)[0], "5")
    app.quit()
    (save,) = (app.data / "games").glob("*.json")
    damaged = save.read_bytes()[:90]
    save.write_bytes(damaged)

    app.start()
    expect_message(app, "could not be read")
    assert Board(app).givens() != puzzle.givens
    assert [path.read_bytes() for path in app.data.rglob("*.unreadable")] == [damaged]


def test_failed_save_is_told_and_tried_again(app):
    puzzle = puzzles.generate(app)
    first, second, *_ = empty_cells(puzzle.givens)
    app.data.parent.mkdir(parents=True)
    app.data.touch()  # a file in the folder's place stops root too
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    board.enter(first, puzzle.solution[first])
    expect_message(app, "could not be saved")

    app.data.unlink()
    board.enter(second, puzzle.solution[second])
    digits = board.digits()
    app.quit()
    app.start()
    assert Board(app, puzzle.givens).digits() == digits
