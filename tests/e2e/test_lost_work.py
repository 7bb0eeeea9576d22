"""The ways in which a finished game, a draft or a whole game could go missing."""

import json

import puzzles
from app import App
from board import Board, empty_cells
from test_continue import begin, expect_titles, show_list
from test_daily import open_stage, start, wait_for_text
from waiting import wait_for_value, wait_until


def logged(app: App) -> list[dict]:
    log = app.data / "results.jsonl"
    return [json.loads(line) for line in log.read_text().splitlines()] if log.is_file() else []


def test_a_win_that_could_not_be_logged_counts_days_later(app):
    log = app.data / "results.jsonl"
    start(app, "2027-03-01 12:00", "--daily")
    board, cells, solution = open_stage(app, "2027-03-01")
    log.mkdir()
    board.fill(cells, solution)
    wait_for_text(app, "Solved in", "could not be saved")
    app.kill()

    log.rmdir()
    start(app, "2027-03-05 12:00")
    (result,) = wait_until(lambda: logged(app), "the result")
    assert (result["day"], result["won"], result["helped"]) == ("2027-03-01", True, False)
    wait_for_value(lambda: list(app.data.glob("daily/*")), [])


def test_a_stage_begun_under_a_fast_clock_counts_on_its_day(app):
    start(app, "2027-03-02 12:00")
    Board(app)
    app.action("win.play-stage", "(20878, 0)")
    board, cells, solution = open_stage(app, "2027-03-01")
    board.enter(cells[0], solution[cells[0]])
    wait_for_text(app, "Practice, Mar 1")
    app.quit()

    start(app, "2027-03-01 12:00", "--daily")
    board, *_ = open_stage(app, "2027-03-01")
    wait_for_text(app, "Daily, Mar 1")
    board.fill(cells[1:], solution)
    wait_for_value(lambda: [result["day"] for result in logged(app)], ["2027-03-01"])


def test_quitting_asks_while_saves_fail(app):
    puzzle = puzzles.generate(app)
    cell = empty_cells(puzzle.givens)[0]
    app.data.mkdir(parents=True)
    (app.data / "games").touch()
    app.start(puzzle.path)
    Board(app, puzzle.givens).enter(cell, "5")

    for keys in "ctrl+q", "ctrl+w":
        app.press(keys)
        app.find("Quit Anyway")
        app.click("Cancel")
        wait_until(lambda: not app.look_for("Quit Anyway"), "the question to go")
        wait_for_value(app.desktop.active_window, app.window)

    (app.data / "games").unlink()
    app.press("ctrl+q")
    app.wait_for_exit()
    app.start()
    assert Board(app, puzzle.givens).digit(cell) == "5"


def test_quitting_anyway(app):
    app.data.mkdir(parents=True)
    (app.data / "games").touch()
    app.start()
    Board(app)
    app.press("ctrl+q")
    app.click("Quit Anyway")
    app.wait_for_exit()


def test_a_second_login_takes_the_game_over(app, friend):
    puzzle = puzzles.generate(app)
    first, second, *_ = empty_cells(puzzle.givens)
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    board.enter(first, "5")

    friend.start(XDG_DATA_HOME=str(app.data.parent))
    friend.find("Already Open")
    board.enter(second, "6")
    digits = board.digits()
    friend.click("Play Here")
    app.wait_for_exit()
    assert Board(friend, puzzle.givens).digits() == digits


def test_a_second_login_can_give_up(app, friend):
    app.start()
    Board(app)
    friend.start(XDG_DATA_HOME=str(app.data.parent), ASAN_OPTIONS="detect_leaks=0")
    friend.find("Already Open")
    friend.press("alt+F4")
    friend.wait_for_exit()
    Board(app)


def test_a_deleted_game_comes_back_after_a_restart(app):
    app.start()
    puzzle = begin(app, "killer", "Slip")
    digits = Board(app, puzzle.givens).digits()
    show_list(app, "Slip")
    assert app.look_for("Recently Deleted") is None
    app.press("Delete")
    app.find("No Unfinished Games")
    app.quit()

    app.start()
    show_list(app)
    app.click("Recently Deleted")
    expect_titles(app, "Slip")
    app.press("Return")
    assert Board(app, puzzle.givens).digits() == digits
    show_list(app, "Slip")
    wait_for_value(lambda: list(app.data.glob("deleted/*")), [])
    (row,) = (node for node in app.root.walk(skip="table") if node.role == "list item")
    assert "label" not in [node.role for node in row.walk()]  # Orca would read the row twice

    app.action("win.show-page", "'deleted'")
    app.find("No Deleted Games")
    assert "Unfinished" not in app.text() and "Choose a game" not in app.text()


def test_a_solution_in_the_print_preview_is_help(app):
    puzzle = puzzles.generate(app)
    app.prefer("print-solutions", "true")
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    app.action("app.print")
    app.click("Next Page")
    wait_for_text(app, "Page 2 of 2")
    app.press("Escape")

    board.fill(empty_cells(puzzle.givens), puzzle.solution)
    wait_for_text(app, "You knew this puzzle already.")
    wait_for_value(lambda: [result["helped"] for result in logged(app)], [True])


def test_the_question_comes_once_and_goes_when_saving_works(app):
    app.data.mkdir(parents=True)
    (app.data / "games").touch()
    app.start()
    Board(app)
    for _ in range(3):
        app.action("app.quit")
        app.find("Quit Anyway")

    (app.data / "games").unlink()
    wait_until(lambda: not app.look_for("Quit Anyway"), "the question to go")
