"""The Continue page: many games in progress."""

import pytest

import puzzles
from app import App
from board import Board, empty_cells
from waiting import wait_for_value


def begin(app: App, mode: str, title: str) -> puzzles.Puzzle:
    puzzle = puzzles.generate(app, mode)
    puzzle.path.write_text(puzzle.path.read_text().replace("{", f'{{"title":"{title}",', 1))
    app.run(app.build.game, puzzle.path)
    cell = empty_cells(puzzle.givens)[0]
    Board(app, puzzle.givens).enter(cell, puzzle.solution[cell])
    return puzzle


def expect_titles(app: App, *titles: str) -> None:
    def listed() -> tuple[str, ...]:
        rows = (node for node in app.root.walk(skip="table") if node.role == "list item")
        return tuple(row.name.split(",")[0] for row in rows)

    wait_for_value(listed, titles)


def show_list(app: App, *titles: str) -> None:
    app.action("win.show-page", "'continue'")
    expect_titles(app, *titles)


def test_opening_a_game_keeps_the_order(app):
    app.start()
    older = begin(app, "killer", "<b>&")
    begin(app, "jigsaw", "Newer")
    show_list(app, "Newer", "<b>&")
    app.press("Down", "Return")
    assert Board(app, older.givens).digits() != older.givens
    app.quit()

    app.start()
    show_list(app, "Newer", "<b>&")


@pytest.mark.parametrize("end", [App.kill, App.quit])
def test_delete_and_undo(app, end):
    app.start()
    begin(app, "killer", "Older")
    newer = begin(app, "jigsaw", "Newer")
    show_list(app, "Newer", "Older")
    app.press("Delete")
    expect_titles(app, "Older")
    app.press("Delete")
    app.find("No Unfinished Games")
    app.press("ctrl+z")
    expect_titles(app, "Newer", "Older")

    app.click("Delete Game")
    expect_titles(app, "Older")
    app.choose("Undo")  # The toast is still sliding in.
    expect_titles(app, "Newer", "Older")
    app.press("alt+Left")
    Board(app, newer.givens)

    show_list(app, "Newer", "Older")
    app.press("Down", "Delete")
    expect_titles(app, "Newer")
    wait_for_value(lambda: len(list(app.data.glob("games/*.json"))), 1)
    end(app)
    app.start()
    show_list(app, "Newer")


def test_unreadable_save_is_shown_and_kept(app):
    save = app.data / "games" / "abc.json"
    save.parent.mkdir(parents=True)
    save.write_text('{"version":9}')
    app.start()
    givens = Board(app).givens()
    show_list(app, "Unreadable Game")
    app.press("Delete", "Return")
    Board(app, givens)
    wait_for_value(lambda: app.text().count("abc.json.unreadable") > 0, True)
    assert save.with_suffix(".json.unreadable").read_text() == '{"version":9}'
