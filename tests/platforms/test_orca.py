"""Games by ear, with the real Orca. With -s, all that it says is printed.

Announcements on GTK 4.14 and later need a newer Orca than Debian 12's.
"""

import json

import pytest

import puzzles
from app import App
from board import Board, arrows, empty_cells
from screen_reader import Orca, run_orca


@pytest.fixture(scope="module")
def orca(desktop):
    with run_orca(desktop) as orca:
        yield orca


def start(app: App, orca: Orca, puzzle: puzzles.Puzzle) -> int:
    """Returns the cell that Orca finds the cursor on."""
    app.prefer("show-timer", "false")  # its ticks would swell the log
    app.log.allows_warnings = True  # GTK 4.8 warns whenever Orca asks for a place on the screen
    app.start(puzzle.path)
    Board(app, puzzle.givens)
    cursor = empty_cells(puzzle.givens)[0]
    orca.hear(place(cursor))
    return cursor


def place(cell: int) -> str:
    return f"Row {cell // 9 + 1}, column {cell % 9 + 1}"


def play(app: App, orca: Orca, *turns: tuple[str, str]) -> None:
    """After each key the words must be said once, and no name of a type."""
    for key, words in turns:
        print(key)
        app.press(key)
        said = orca.hear(words)
        assert said.count(words) == 1 and "Gtk" not in said and "Adw" not in said, said


def test_a_whole_game(app, orca):
    puzzle = puzzles.generate(app)
    cursor = start(app, orca, puzzle)
    digit = puzzle.solution[cursor]
    wrong = str(int(digit) % 9 + 1)
    play(
        app,
        orca,
        (digit, f"{digit} entered."),
        ("ctrl+z", f"Undone. {digit} erased."),
        ("Down", place(cursor + 9)),
        ("Up", place(cursor)),
        (wrong, f"{wrong} entered, and marked as wrong."),
        ("BackSpace", f"{wrong} erased."),
        ("n", "Writing notes."),
        ("4", "Note 4 added."),
        ("n", "Writing digits."),
        ("shift+r", "row 1, "),
        ("e", "Look at"),
        ("e", "Hidden Single"),
        ("e", "must go somewhere"),
        ("e", "entered."),
        ("h", "goes in row"),
        ("p", "The game is paused."),
        ("p", "The game goes on."),
        ("F10", "Open…"),
        ("Escape", "Row "),
        ("ctrl+n", "Start Game"),
        ("Escape", "Row "),
    )

    board = Board(app, puzzle.givens)
    cursor = next(n for n, cell in enumerate(board.cells) if "focused" in cell.states)
    cells = empty_cells(board.digits())
    for at, to in zip([cursor] + cells, cells):
        app.press(*arrows(at, to))
        orca.hear(place(to))
        digit = puzzle.solution[to]
        play(app, orca, (digit, "Solved in" if to == cells[-1] else f"{digit} entered."))

    play(app, orca, ("Return", "Classic · Easy"))


def test_a_killer_and_the_other_pages(app, orca):
    start(app, orca, puzzles.generate(app, "killer"))
    play(
        app,
        orca,
        ("Right", "cage of"),
        ("shift+k", "cage of"),
        ("alt+2", "Daily"),
        ("Tab", "Ready to play"),
        ("alt+4", "Friends"),
        ("Tab", "Join"),
        ("shift+Tab", "Host"),
    )
    app.press("space")
    play(app, orca, ("Tab", "Join"))
    app.press("Tab")
    # In libadwaita 1.2 the row is a text box too, and is named before its text.
    assert orca.hear("Your Nickname").count("Your Nickname") == (2 if app.root.old_gtk else 1)
    play(app, orca, ("alt+3", "Learn"), ("ctrl+i", "Statistics"), ("alt+1", "Killer · Easy"))


def test_a_variant(app, orca):
    plain = puzzles.generate(app)
    cell = empty_cells(plain.givens)[0]
    parity = "odd" if int(plain.solution[cell]) % 2 else "even"
    cells = [{"value": int(d), "given": True} if d != "." else {} for d in plain.givens]
    members = {
        "size": 9,
        "grid": [cells[first:][:9] for first in range(0, 81, 9)],
        parity: [{"cell": f"R{cell // 9 + 1}C{cell % 9 + 1}"}],
    }
    plain.path.write_text(json.dumps(members))
    start(app, orca, plain)
    app.press("r")  # the rules are open at first
    play(
        app,
        orca,
        ("r", f"holds an {parity} digit"),
        ("Down", place(cell + 9)),
        ("Up", f"{place(cell)}, empty, {parity}"),
    )
