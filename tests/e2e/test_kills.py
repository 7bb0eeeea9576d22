"""Kills in the middle of a stream of moves. NONET_KILLS says how many."""

import json
import os
import random
import subprocess
import time

import puzzles
from board import Board, arrows, empty_cells
from waiting import PATIENCE, wait_for_value, wait_until

N_MOVES = 16
MODE_KEYS = {"digits": [], "notes": ["n"], "corners": ["m"], "colors": ["c"]}


def keys_for(moves: list[tuple[int, str, int]]) -> list[str]:
    keys = []
    for (previous, *_), (cell, layer, digit) in zip(moves[:1] + moves, moves):
        keys += [*arrows(previous, cell), *MODE_KEYS[layer], str(digit), *MODE_KEYS[layer]]
    return keys


def assert_made(saved: dict, cell: int, layer: str, digit: int) -> None:
    value = 1 << digit - 1 if layer in ("notes", "corners") else digit
    assert saved[layer] == [cell, value]


def test_kills_lose_nothing(app):
    rng = random.Random(1)
    puzzle = puzzles.generate(app, "killer", "hard")
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    save = wait_until(lambda: next(app.data.glob("games/*.json"), None), "the first save")

    def read() -> dict:
        return json.loads(save.read_text())

    for _ in range(int(os.environ.get("NONET_KILLS", 3))):
        cells = empty_cells(puzzle.givens)[rng.randrange(40):][:N_MOVES]
        moves = [(cell, rng.choice(list(MODE_KEYS)), rng.randint(1, 6)) for cell in cells]
        seen = rng.randrange(N_MOVES)
        moves[seen] = (cells[seen], "digits", 7)
        elapsed = read()["elapsed"]

        board.select(cells[0])
        command = ["xdotool", "key", "--delay", "4", *keys_for(moves)]
        with subprocess.Popen(command, env=app.env) as typist:
            wait_for_value(lambda: board.digit(cells[seen]), "7")
            time.sleep(rng.uniform(0, 0.01))  # picks the moment; it waits for nothing
            app.kill()
            typist.wait(PATIENCE)

        revision = read()["revision"]
        app.start()
        board = Board(app, puzzle.givens)
        assert board.digit(cells[seen]) == "7"
        wait_until(lambda: read()["revision"] > revision, "the game to be saved again")
        saved = read()
        assert saved["position"] > seen and saved["elapsed"] > elapsed
        for made, move in zip(saved["moves"], moves):
            assert_made(made, *move)

        app.press(*["ctrl+z"] * saved["position"])
        wait_for_value(lambda: app.action_enabled("win.undo"), False)
        assert board.digits() == puzzle.givens
