"""The Learn page, the reference, and the ways to them from a game."""

import re
import shutil
from pathlib import Path

import pytest

import puzzles
from board import Board, empty_cells
from waiting import wait_until

FIXTURE = Path(__file__).parents[1] / "store" / "version-1" / "learning.json"


def name_a_technique(app) -> None:
    app.press("e")
    app.find("Tell More")
    assert app.look_for("Learn This Technique") is None
    app.press("e")
    app.find("Learn This Technique")


@pytest.mark.parametrize("arguments", [[], ["--daily"]], ids=["ordinary", "daily"])
def test_explanation_links_to_its_lesson_and_back(app, arguments):
    app.start(*arguments)
    digits = Board(app).digits()
    name_a_technique(app)

    app.click("Learn This Technique")
    wait_until(lambda: app.look_for("Explanation Controls") is None, "the game to leave")
    app.click("Back")

    app.find("Learn This Technique")
    assert Board(app).digits() == digits
    assert ("Daily, " in app.text()) == bool(arguments)


def test_practice_is_offered_after_help_even_across_a_restart(app):
    puzzle = puzzles.generate(app, "jigsaw")
    app.start(puzzle.path)
    Board(app, puzzle.givens)
    name_a_technique(app)
    app.quit()

    app.start(puzzle.path)
    Board(app, puzzle.givens).fill(empty_cells(puzzle.givens), puzzle.solution)
    app.find("You had some help.")
    app.choose("Practice Hidden Single")  # too thin for where a newer GTK says it is
    app.find("Practice: Hidden Single")


def test_finish_card_leaves_the_board_free_in_the_smallest_window(app):
    puzzle = puzzles.generate(app)
    app.prefer("window-size", "(360, 600)")
    app.start(puzzle.path)
    Board(app, puzzle.givens).fill(empty_cells(puzzle.givens), puzzle.solution)

    app.find("Your first win at Classic · Easy.")
    heading = next(line for line in app.text().splitlines() if line.startswith("Solved in"))
    _, y, _, height = app.find("Board").extents
    assert y + height <= app.find(heading, "label").extents[1]


def test_first_launch_offers_the_rules_once(app):
    app.prefer("window-size", "(360, 600)")
    app.start()
    board = Board(app)
    _, y, _, height = app.find("Learn the Rules").extents
    assert y + height <= app.find("Board").extents[1]
    assert any("focused" in cell.states for cell in board.cells)

    place = app.find("Board").extents
    board.enter(empty_cells(board.givens())[0], "1")
    assert app.find("Board").extents == place

    app.click("Learn the Rules")
    app.click("Back")
    Board(app)
    assert app.look_for("Learn the Rules") is None
    app.quit()

    app.start()
    Board(app)
    assert app.look_for("Learn the Rules") is None


def test_the_first_game_of_each_mode_shows_its_rule(app):
    rules = {
        "classic": "Every row, column and box holds 1 to 9",
        "jigsaw": "Irregular regions take the place of boxes",
        "diagonal": "Both long diagonals hold 1 to 9 too",
        "killer": "Each cage adds up to its sum, without repeats",
    }
    app.start()
    for mode, rule in rules.items():
        app.find(rule)
        app.click("Learn the Rules")
        app.find("How to Play" if mode == "classic" else f"{mode.title()} Rules")
        following = puzzles.MODES[(puzzles.MODES.index(mode) + 1) % len(rules)]
        app.action("app.new-game", f"'{following}-easy'")

    app.find("Classic · Easy")
    assert rules["classic"] not in app.text()


def test_progress_from_an_earlier_run_is_shown(app):
    app.data.mkdir(parents=True)
    shutil.copy(FIXTURE, app.data)
    app.start()
    app.press("alt+3")
    app.find("Up Next")
    app.find("Swordfish")
    assert "Start Here" not in app.text()


def test_a_step_is_shown_short_and_read_out_long(app):
    app.start()
    Board(app)
    app.action("win.reference", "'naked-single'")
    app.find("Next Part")
    app.press("Return")
    spoken = wait_until(
        lambda: re.search(r"^Row (\d), column (\d) sees .*", app.text(), re.MULTILINE), "the step"
    )
    assert app.find(spoken[0], "label").text.startswith(f"r{spoken[1]}c{spoken[2]} sees ")


def test_reference_steps_through_an_example(app):
    app.start()
    Board(app)
    app.press("alt+3")
    app.click("All Techniques")
    app.click("Naked Single")
    app.find("Next Part")
    app.press("Return")
    app.find("Example", "label")
    app.click("Back")
    app.find("Hidden Single")
