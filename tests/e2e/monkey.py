"""A player who does anything at all. What there is to do, it finds out from the game."""

import random
import re
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from gi.repository import GLib

import puzzles
from accessible import Node
from app import APP_ID, App
from waiting import NotYet, wait_until

Event = tuple[str, ...]  # the name of one of Monkey's methods, and its arguments

SOURCE = Path(__file__).resolve().parents[2] / "src"
HEADER = 60  # where a drag would take the window off the screen
HOLD_SECONDS = 0.25

# Widgets have keys of their own, which are in no table. Numbers are X keycodes: the main block,
# and the keypad.
COMMON_KEYS = "Up Down Left Right Tab Tab Return space Delete Home End Prior Next".split()
KEYCODES = [*range(10, 36), *range(38, 50), *range(51, 62), *range(79, 92), 104]
MODIFIERS = ["", "", "", "", "shift+", "ctrl+", "alt+"]
X_NAMES = {"Control": "ctrl", "Shift": "shift", "Alt": "alt", "Back": "XF86Back"}

GTK_ACTIONS = re.compile(
    r"(clipboard|default|item|link|list|listitem|menu|misc|selection|text|window)\."
)

# An action that takes text gets one of its own words, if it has some here, or one of the others.
LEVELS = ["easy", "medium", "hard", "expert", "master", "extreme"]
TECHNIQUES = ["x-wing", "naked-single", "leftovers"]
WORDS = {
    "app.new-game": [f"{mode}-{level}" for mode in puzzles.MODES for level in LEVELS],
    "app.new-game-with": ["classic-x-wing", "killer-innies", "killer-x-wing", ""],
    "app.color-scheme": ["system", "light", "dark"],
    "app.open-text": ["1" + "." * 80, "11" + "." * 79, f"{'.' * 81}\n{'.' * 80}"],
    "win.show-page": ["play", "daily", "learn", "friends", "continue", "statistics"],
    "win.lesson": ["classic-rules", "naked-subsets", "x-wing"],
    "win.practise": TECHNIQUES,
    "win.reference": TECHNIQUES,
    "win.read": ["row", "column", "region", "diagonal", "cage"],
}
OTHER_WORDS = ["", "<b>&", *(word for words in WORDS.values() for word in words)]


def accelerators() -> list[str]:
    """Those in the game's table of shortcuts, as xdotool writes them."""
    source = "".join(path.read_text() for path in SOURCE.rglob("*.c"))
    (table,) = re.findall(r"NonetShortcut \w+\[\] = {(.*?)\n};", source, re.DOTALL)
    lists = re.findall(r'{\s*("[^{}]*")\s*}', table)
    keys = {key for listed in lists for key in re.findall(r'"([^"]+)"', listed)}
    return sorted("+".join(X_NAMES.get(word, word) for word in re.findall(r"\w+", k)) for k in keys)


class Monkey:
    """It prints each event, so that a failure shows what led to it."""

    def __init__(self, app: App, rng: random.Random, wrapper: Sequence[str]) -> None:
        self._app = app
        self._rng = rng
        self._wrapper = wrapper
        self._signatures = app.actions()
        self._used: set[tuple[str, str]] = set()
        self._switches = re.findall(
            rf"{APP_ID} (\S+) (?:true|false)",
            app.run("gsettings", "--schemadir", app.build.schemas, "list-recursively", APP_ID),
        )
        self.deck: list[Event] = [
            *((how, keys) for keys in accelerators() for how in ("tap", "hold")),
            *(("act", name) for name in sorted(self._signatures)),
        ]

    def widget_actions(self) -> list[Event]:
        """What the widgets on screen have of their own, besides the window's and GTK's actions."""
        names = {
            name
            for node in self._widgets()
            for name in node.actions
            if "." in name and not GTK_ACTIONS.match(name)
            if node.role != "frame" or name not in self._signatures
        }
        return [("use", name) for name in sorted(names)]

    def any_event(self) -> Event:
        rng = self._rng
        key = rng.choice(MODIFIERS) + str(rng.choice(rng.choice([COMMON_KEYS, KEYCODES])))
        events: list[Event] = [
            ("tap", key),
            ("hold", key),
            ("play",),
            ("point",),
            ("use",),
            rng.choice(self.deck),
            ("prefer", rng.choice(sorted(self._switches)), rng.choice(["true", "false"])),
        ]
        return rng.choices(events, weights=[4, 1, 2, 4, 2, 3, 1])[0]

    def do(self, event: Event) -> None:
        print(*event)
        self.attempt(lambda: getattr(self, event[0])(*event[1:]))

    def attempt(self, step: Callable[[], Any]) -> None:
        """The step may find its target gone. The game must then answer, or have quit cleanly."""
        with suppress(NotYet, subprocess.CalledProcessError):
            step()
        app = self._app
        wait_until(lambda: app.has_ended() or app.action_enabled("app.quit"), "the game to answer")
        app.log.check()
        if app.has_ended():
            app.wait_for_exit()
            app.start(wrapper=self._wrapper)

    def leave_dialogs(self) -> None:
        """Windows are counted, since the game may have started itself again in a new one."""
        desktop = self._app.desktop

        def leave() -> bool:
            windows, active = desktop.windows(), desktop.active_window()
            if self._app.has_ended() or windows == [active]:
                return True
            if active:
                self._app.press("Escape")
            elif windows:  # minimized
                desktop.run("xdotool", "windowactivate", windows[-1])
            return False

        wait_until(leave, "the dialogs to close")
        if self._rng.random() < 0.7:  # for a popover, or a dialog inside the window
            self._app.press("Escape")

    # The events

    def tap(self, keys: str) -> None:
        self._app.press(*[keys] * self._rng.choice([1, 1, 2, 3]))

    def hold(self, keys: str) -> None:
        self._app.hold(keys, HOLD_SECONDS)

    def play(self) -> None:
        self._app.press(*self._rng.choices([*"123456789", "Right", "Down"], k=10))

    def prefer(self, key: str, value: str) -> None:
        self._app.prefer(key, value)

    def act(self, name: str) -> None:
        signature = self._signatures[name]
        value = GLib.Variant(signature, self._value(name, signature)) if signature else None
        print(" ", value)
        self._app.action(name, None if value is None else value.print_(True))

    def use(self, wanted: str = "") -> None:
        """Does that action of a widget, or else one not done yet, such as the click of a button."""
        widgets = self._widgets()
        for node in self._rng.sample(widgets, len(widgets)):
            for index, name in enumerate(node.actions):
                if wanted and name != wanted or GTK_ACTIONS.match(name):
                    continue
                if wanted or (name, node.name) not in self._used:
                    print(" ", name, "of", node.role, repr(node.name))
                    self._used.add((name, node.name))
                    node.try_action(index)
                    return
        self._used.clear()

    def point(self) -> None:
        rng, run = self._rng, self._app.desktop.run
        window, *_, width, height, _ = re.findall(
            r"=(.*)", run("xdotool", "getactivewindow", "getwindowgeometry", "--shell")
        )

        def move() -> list[object]:
            x, y = rng.random() * (int(width) - 30), rng.random() * (int(height) - HEADER - 15)
            return ["mousemove", "--window", window, 15 + int(x), HEADER + int(y)]

        def click(button: int, times: int = 1) -> list[object]:
            return ["click", "--delay", 1, "--repeat", times, button]

        drag = ["mousedown", 1, *move(), "mouseup", 1]
        add = ["keydown", "ctrl", *click(1), "keyup", "ctrl"]
        gestures = [click(1), click(1), click(1, 2), click(3), click(5), drag, add]
        try:
            run("xdotool", *move(), *rng.choice(gestures))
        finally:  # the window may close in the middle of a drag
            run("xdotool", "mouseup", 1)

    def _value(self, name: str, signature: str) -> Any:
        today = int(time.time() // 86400)
        if signature.startswith("("):
            return tuple(self._value(name, member) for member in signature[1:-1])
        if signature == "s":
            return self._rng.choice(self._rng.choice([WORDS.get(name, OTHER_WORDS), OTHER_WORDS]))
        if signature == "ay":
            return self._rng.choice([b"", b"\x89PNG"]) + self._rng.randbytes(self._rng.randrange(9))
        if signature == "b":
            return self._rng.random() < 0.5
        near = self._rng.choice([today, 1, 4, 8])
        return near + self._rng.randint(-1, 1)

    def _widgets(self) -> list[Node]:
        """Those of the window that has the keyboard."""
        if not self._app.desktop.accessible:
            return []
        program = self._app.find_root()
        active = [each for each in program.children if "active" in each.states] if program else []
        return [node for window in active for node in (window, *window.walk("table"))]
