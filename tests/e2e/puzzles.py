"""Puzzles from nonet-cli, with their solutions."""

import json
from dataclasses import dataclass
from pathlib import Path

from app import App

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
