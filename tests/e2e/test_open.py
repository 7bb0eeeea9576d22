"""Puzzles from elsewhere, and ours on their way out."""

import base64
import json

import pytest

import puzzles
from app import App
from board import Board, empty_cells
from waiting import wait_until

MARKUP = "<b>Tom & Jerry</i> &amp; %s"


def expect(app: App, words: str) -> None:
    wait_until(lambda: words in app.text(), repr(words))


def test_a_line_and_a_link_on_the_command_line(app):
    first, second = (puzzles.generate(app, seed=seed) for seed in (1, 2))
    app.start(first.givens)
    Board(app, first.givens)

    members = json.loads(second.path.read_text()) | {"title": MARKUP, "author": "<i>"}
    app.run(app.build.game, "nonet:" + base64.b64encode(json.dumps(members).encode()).decode())
    Board(app, second.givens)
    app.find(f"{MARKUP}, by <i>", "label")


def test_a_file_that_has_no_path(app):
    """To GIO a resource is as foreign as a phone or a share."""
    first, second = (puzzles.generate(app, seed=seed) for seed in (1, 2))
    (app.home / "a b.txt").write_text(first.givens)
    (app.home / "c.txt").write_text(second.givens)
    app.start("resource:///phone/a%20b.txt", G_RESOURCE_OVERLAYS=f"/phone={app.home}")
    Board(app, first.givens)
    app.run(app.build.game, "resource:///phone/c.txt")
    Board(app, second.givens)
    app.run(app.build.game, "unknown://phone/d%20e.txt")
    expect(app, "Could Not Open “d e.txt”")


def test_copy_and_paste_back(app):
    killer, classic = puzzles.generate(app, "killer"), puzzles.generate(app)
    app.start(classic.path)
    Board(app, classic.givens)
    app.press("ctrl+c")
    news = app.find("The puzzle was copied.")
    board = app.find(role="table")
    wait_until(lambda: news.extents[0] > sum(board.extents[::2]), "the toast beside the board")
    app.run(app.build.game, killer.path)
    Board(app, killer.givens)
    app.press("ctrl+v")
    Board(app, classic.givens)

    app.run(app.build.game, killer.path)
    Board(app, killer.givens)
    app.action("win.share")
    app.click(app.find("Copy as Link", "label"))
    app.find("The link was copied.")
    app.run(app.build.game, classic.path)
    Board(app, classic.givens)
    app.action("win.paste")
    Board(app, killer.givens)


@pytest.mark.parametrize("site", ["SudokuPad", "f-puzzles"])
def test_a_link_for_a_site_goes_to_the_clipboard(app, site):
    killer, classic = puzzles.generate(app, "killer"), puzzles.generate(app)
    app.start(killer.path)
    Board(app, killer.givens)
    app.action("win.share")
    app.click(app.find(f"Copy {site} Link", "label"))
    app.find("The link was copied.")
    app.run(app.build.game, classic.path)
    Board(app, classic.givens)
    app.action("win.paste")
    Board(app, killer.givens)


def test_a_collection_with_a_bad_entry(app):
    first, second = (puzzles.generate(app, seed=seed) for seed in (1, 2))
    titled = json.dumps({"mode": "classic", "givens": first.givens, "title": MARKUP})
    clashing = json.dumps({"mode": "classic", "givens": "55" + "." * 79, "title": "Clash"})
    path = app.home / "<some>.txt"
    path.write_text("\n".join([titled, second.givens[:80], second.givens, clashing]))
    app.start(path)
    app.find("3 puzzles · 1 more could not be read")
    expect(app, "Puzzle 2 Is Unreadable, Line 2")
    expect(app, "Clash, No solution")
    app.click(f"{MARKUP}, Classic · Easy")

    board = Board(app, first.givens)
    for cell in empty_cells(first.givens):
        board.enter(cell, first.solution[cell])
    app.click("Next Puzzle")
    Board(app, second.givens).enter(empty_cells(second.givens)[0], "5")

    app.press("alt+Left")
    app.find(f"{MARKUP}, Classic · Easy, Solved")
    app.find("Puzzle 3, Classic · Easy, In progress")
    assert json.loads((app.data / "results.jsonl").read_text())["puzzle"].startswith("games/")


def test_an_ambiguous_puzzle_says_so(app):
    path = app.home / "knights.json"
    members = {"mode": "classic", "givens": "1" + "." * 80, "description": MARKUP}
    path.write_text(json.dumps(members))
    app.start(path)
    expect(app, "Several solutions.")
    app.find(MARKUP, "label")


def test_only_a_puzzle_that_opens_leaves_the_page(app):
    puzzle = puzzles.generate(app)
    app.start(puzzle.path)
    Board(app, puzzle.givens)
    app.press("ctrl+e")
    app.find("Draft", "table")
    app.run(app.build.game, "https://sudokupad.app/abc")
    expect(app, "This short link")
    app.find("Draft", "table")
    app.run(app.build.game, puzzle.path)
    app.find("Board", "table")
