"""The review of a game, practice from it, and the page of past games."""

import json
import uuid
from pathlib import Path

import puzzles
from board import Board, empty_cells
from waiting import wait_for_value, wait_until

FIXTURE = Path(__file__).parents[1] / "store" / "version-1" / "past-game.json"


def shows(app, words: str) -> None:
    wait_until(lambda: words in app.text(), f"the words {words!r}")


def rows(app) -> list:
    return [row for row in app.find("Your Moves").children if row.role == "list item"]


def selected(app) -> str:
    return next((row.name for row in rows(app) if "selected" in row.states), "")


def count_games(app) -> int:
    nodes = app.root.walk(skip="table")
    return sum(node.role == "list item" and node.name == "Classic · Medium" for node in nodes)


def put_past_game(app) -> None:
    """It has a mistake, and two stalls at a Hidden Single."""
    game = json.loads(FIXTURE.read_text()) | {"id": str(uuid.uuid4())}
    (app.data / "past").mkdir(parents=True, exist_ok=True)
    (app.data / "past" / f"{game['id']}.json").write_text(json.dumps(game))


def test_an_undone_mistake_is_reviewed_and_played_again(app):
    puzzle = puzzles.generate(app)
    first, second, *rest = empty_cells(puzzle.givens)
    wrong = str(int(puzzle.solution[second]) % 9 + 1)
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    board.enter(first, puzzle.solution[first])
    before = board.digits()
    board.enter(second, wrong)
    app.press("ctrl+z")
    board.fill([second, *rest], puzzle.solution)

    app.click("Review")
    mistake = f"{wrong} at row {second // 9 + 1}, column {second % 9 + 1}, Mistake"
    app.click(wait_until(lambda: next((r for r in rows(app) if mistake in r.name), None), mistake))
    wait_until(lambda: mistake in selected(app), "the mistake to be selected")
    shows(app, "Easiest Step: ")
    (record,) = (app.data / "past").iterdir()
    kept = record.read_text(), (app.data / "results.jsonl").read_text()

    app.click("Play From Here")
    app.find("Practice", "label")
    wait_for_value(Board(app, puzzle.givens).digits, before)
    app.quit()

    app.start()
    board = Board(app, puzzle.givens)
    wait_for_value(board.digits, before)
    board.fill([second, *rest], puzzle.solution)
    shows(app, "This was practice, and does not count.")
    app.quit()
    assert (record.read_text(), (app.data / "results.jsonl").read_text()) == kept


def test_practice_from_a_daily_stage_is_no_stage(app):
    stage = json.loads(app.run(app.build.cli, "daily").splitlines()[0])
    cells = empty_cells(stage["givens"])
    app.start()
    Board(app)
    app.action("app.daily")
    Board(app, stage["givens"]).fill(cells, stage["solution"])
    app.click("Review")
    shows(app, "Easiest Step: ")
    app.click("Play From Here")
    app.find("Practice", "label")
    Board(app, stage["givens"]).fill(cells, stage["solution"])
    shows(app, "This was practice, and does not count.")
    app.quit()
    assert len((app.data / "results.jsonl").read_text().splitlines()) == 1


def test_a_past_game_by_keyboard(app):
    put_past_game(app)
    app.start()
    Board(app)
    app.press("ctrl+i")
    app.find("Past Games")
    app.press("alt+p")
    wait_until(lambda: "focused" in app.find("Practice Hidden Single").states, "the focus")
    app.press("Tab", "Return")

    wait_for_value(lambda: selected(app), "00:05, 4 at row 1, column 2, Mistake")
    app.press("Down")
    wait_for_value(lambda: selected(app), "00:06, Undo")
    app.click("Next Mistake or Stall")
    wait_for_value(lambda: selected(app), "00:07, Stalled for 01:30")
    shows(app, "Easiest Step: Hidden Single")
    app.press("Return")
    wait_for_value(lambda: selected(app), "01:41, Stalled for 01:00")
    app.press("Up", "Up")
    wait_for_value(lambda: selected(app), "01:39, 3 at row 1, column 3, With help")


def test_copy_takes_the_puzzle_under_review(app):
    givens = json.loads(FIXTURE.read_text())["puzzle"]["givens"]
    other = puzzles.generate(app)
    put_past_game(app)
    (record,) = (app.data / "past").iterdir()
    app.start(other.path)

    for solution in False, True:
        Board(app, other.givens)
        app.action("win.review", repr(record.stem))
        shows(app, "Easiest Step: ")
        if solution:
            app.action("win.walk-through")
            shows(app, "Step 1")
        app.press("ctrl+c", "alt+1")
        Board(app, other.givens)
        app.press("ctrl+v")
        Board(app, givens)
        app.action("app.open-text", repr(other.givens))


def test_what_holds_the_player_up_leads_to_practice(app):
    for _ in range(30):
        put_past_game(app)
    app.start()
    Board(app)
    app.action("win.show-page", "'past-games'")
    shows(app, "60 stalls, 1:15:00 in all")
    wait_for_value(lambda: count_games(app), 30)
    app.click("Practice Hidden Single")
    shows(app, "Practice: Hidden Single")


def test_a_game_under_way_has_no_review(app):
    app.start()
    Board(app)
    app.action("win.hint")
    save = wait_until(lambda: next((app.data / "games").glob("*.json"), None), "the save")
    app.action("win.review", repr(json.loads(save.read_text())["id"]))
    shows(app, "Unreadable Game")
    app.action("win.walk-through")
    app.action("win.show-page", "'past-games'")
    shows(app, "No Games to Review")
