"""Random keys, clicks and actions. NONET_EVENTS says how many, and NONET_SEED which.

A crash, a warning or a sanitizer's finding shows in the game's exit status.
"""

import os
import random
import time

import puzzles
from app import App
from board import Board
from network import NO_NETWORK, can_unplug
from waiting import wait_until

BATCH = 10
HEADER = 60  # holds the close button, and the menu that leads to printing
KEYS = [
    *"0123456789123456789nmcfhpe",
    *"Up Down Left Right shift+Up shift+Right shift+3 Home End Tab shift+Tab Return space".split(),
    *"Escape Delete BackSpace ctrl+z ctrl+y ctrl+a ctrl+r ctrl+l ctrl+d alt+1 alt+Left".split(),
]
LEFT_OUT = ("quit", "print", "open", "share")
LEVELS = ["easy", "medium", "hard", "expert", "master"]
WORDS = {
    "app.new-game": [f"{mode}-{level}" for mode in puzzles.MODES for level in LEVELS],
    "app.color-scheme": ["system", "light", "dark"],
    "win.show-page": ["play", "play", "daily", "continue", "statistics", "learn"],
    "win.reference": ["", "x-wing", "naked-single", "nothing"],
}
PREFERENCES = ["digit-first", "auto-notes", "show-places", "more-tools", "show-timer"]


def pointer(rng: random.Random, app: App) -> list[object]:
    _, _, width, height = app.root.children[0].extents

    def move() -> list[object]:
        place = rng.randrange(15, width - 15), rng.randrange(HEADER, height - 15)
        return ["mousemove", "--window", app.window, *place]

    def click(button: int, times: int = 1) -> list[object]:
        return ["click", "--delay", 1, "--repeat", times, button]

    drag = ["mousedown", 1, *move(), "mouseup", 1]
    add = ["keydown", "ctrl", *click(1), "keyup", "ctrl"]
    return move() + rng.choice([click(1), click(1), click(1, 2), click(3), click(5), drag, add])


def act(rng: random.Random, app: App, name: str, signature: str) -> None:
    today = int(time.time() // 86400)
    parameters = {
        "i": rng.randint(1, 9),
        "s": repr(rng.choice(WORDS.get(name, ["", "nothing"]))),
        "(ii)": (today - rng.randint(-1, 2), rng.randint(-1, 4)),
    }
    app.action(name, str(parameters[signature]) if signature else None)


def leave_dialogs(app: App) -> None:
    def back() -> bool:
        if app.desktop.active_window() == app.window:
            return True
        app.press("Escape")
        return False

    wait_until(back, "the dialogs to close")


def test_random_input(app):
    rng = random.Random(int(os.environ.get("NONET_SEED", 1)))
    app.start(wrapper=NO_NETWORK * can_unplug())  # stray digits could spell a server's address
    Board(app)
    actions = sorted(a for a in app.actions().items() if not any(w in a[0] for w in LEFT_OUT))

    for batch in range(int(os.environ.get("NONET_EVENTS", 150)) // BATCH):
        if batch % 3 == 0:
            app.action("win.show-page", "'play'")
        if batch % 12 == 0:
            app.prefer(rng.choice(PREFERENCES), rng.choice(["true", "false"]))
            act(rng, app, "app.new-game", "s")  # the batch meets the deal under way

        act(rng, app, *rng.choice(actions))
        app.desktop.run("xdotool", *(word for _ in range(3) for word in pointer(rng, app)))
        app.press(*rng.choices(KEYS, k=BATCH - 4))
        app.actions()  # the game must still answer
        leave_dialogs(app)

    app.quit()
