"""Puzzles from nonet-cli, with their solutions."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from app import App
from waiting import wait_until

MODES = ["classic", "jigsaw", "diagonal", "killer"]


@dataclass(frozen=True)
class Puzzle:
    path: Path
    givens: str
    solution: str


def generate(app: App, mode: str = "classic", level: str = "easy", seed: int = 1) -> Puzzle:
    """Writes a puzzle into the player's home folder."""
    text = app.run(app.build.cli, "generate", "--mode", mode, "--level", level, "--seed", seed)
    return save(app, f"{mode}-{level}-{seed}.json", json.loads(text))


def save(app: App, name: str, members: dict) -> Puzzle:
    path = app.home / name
    path.write_text(json.dumps(members))
    return Puzzle(path, members["givens"], app.run(app.build.cli, "solve", path).strip())


def in_play(app: App, givens: str) -> Puzzle:
    """The puzzle with these givens, from its save, since the window keeps the solution secret."""

    def saved() -> dict | None:
        for path in (app.data / "games").glob("*.json"):
            with suppress(FileNotFoundError):  # the game before this one is being removed
                members = json.loads(path.read_text())["puzzle"]
                if members["givens"] == givens:
                    return members
        return None

    return save(app, "in-play.json", wait_until(saved, "the game to be saved"))
