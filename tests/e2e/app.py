"""The game as a player meets it: a process with a window, a keyboard and a pointer."""

import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from gi.repository import GLib

from accessible import REGISTRY, Node
from build import Build
from desktop import Desktop
from game_log import GameLog
from keyboard import for_xdotool
from waiting import PATIENCE, wait_until

APP_ID = "app.nonet.Nonet"
ACTION_PATHS = {"app": "/app/nonet/Nonet", "win": "/app/nonet/Nonet/window/1"}

GAME_ENV = {
    "G_DEBUG": "fatal-warnings",
    "G_SLICE": "always-malloc",
    "GSK_RENDERER": "cairo",
    "GDK_DEBUG": "gl-disable",  # Mesa is slow to load, and leaks
    "GDK_DISABLE": "gl",  # the same for newer GTK
    "ADW_DISABLE_PORTAL": "1",  # there is none, so the system's style is read from GSettings
    "ASAN_OPTIONS": "verify_asan_link_order=0",  # lets faketime load first
    "LSAN_OPTIONS": f"suppressions='{Path(__file__).with_name('lsan.supp')}':print_suppressions=0",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
}

# Nothing slides under the pointer, and no test reaches a real printer.
GTK_SETTINGS = "[Settings]\ngtk-enable-animations=false\ngtk-print-backends=file\n"

# No test hosts battles for the network, even by a stray click.
GAME_SETTINGS = "[app/nonet/Nonet]\nhost-address='127.0.0.1'\n"


class App:
    """One player's game. The home folder outlasts the process, which can be started again."""

    def __init__(self, desktop: Desktop, build: Build, home: Path) -> None:
        self.desktop = desktop
        self.build = build
        self.home = home
        self.data = home / ".local" / "share" / "nonet"
        self.env = desktop.env | GAME_ENV | build.env | {"HOME": str(home)}
        self.env["XDG_DATA_DIRS"] = build.data_dirs
        self.log = GameLog()
        self.log.allows_warnings = not desktop.accessible  # GTK warns that the bus is missing
        self._process: subprocess.Popen | None = None

        for name, text in [
            ("gtk-4.0/settings.ini", GTK_SETTINGS),
            ("glib-2.0/settings/keyfile", GAME_SETTINGS),
        ]:
            settings = home / ".config" / name
            settings.parent.mkdir(parents=True)
            settings.write_text(text)

    def set_gtk(self, key: str, value: str) -> None:
        """Changes one of GTK's settings, before the game starts."""
        with open(self.home / ".config" / "gtk-4.0" / "settings.ini", "a") as settings:
            settings.write(f"{key}={value}\n")

    def allow_animations(self) -> None:
        """Before the game starts. They are on for most players, and have faults of their own."""
        settings = self.home / ".config" / "gtk-4.0" / "settings.ini"
        settings.write_text(GTK_SETTINGS.replace("animations=false", "animations=true"))

    # The process

    def start(self, *arguments: object, wrapper: Sequence[str] = (), **env: str) -> None:
        """Starts the game, perhaps under a wrapper such as faketime, and waits for its window."""
        self.launch(*wrapper, self.build.game, *arguments, **env)

    def launch(self, *command: object, **env: str) -> None:
        """Like start(), for any command that leads to the game."""
        assert self._process is None, "the game is running already"
        self.desktop.run("xdotool", "mousemove", 0, 0)
        self._process = subprocess.Popen(
            [str(word) for word in command],
            env=self.env | {"G_DEBUG": "fatal-criticals"} | env,  # the log has the warnings
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stderr=self.log.file,
            start_new_session=True,
        )
        self._attach()

    def wait_for_restart(self) -> None:
        """After the game was told to start itself again."""
        wait_until(lambda: self.find_root() != self.root, "the game to end")
        self._attach()

    def _attach(self) -> None:
        if self.desktop.accessible:
            self.root = wait_until(self.find_root, "the accessible tree")
            self._frame = self.root.children[0]
        self.window = wait_until(self._find_window, "the window to take the focus")

    def quit(self) -> None:
        self.action("app.quit")
        self.wait_for_exit()

    def wait_for_exit(self) -> None:
        """A crash or a sanitizer's finding shows in the status."""
        assert self._process is not None
        status = self._process.wait(PATIENCE)
        self._wait_until_gone()
        self.log.check()
        assert status == 0, f"the game ended with status {status}"

    def kill(self) -> None:
        """As kill -9, which gives the game no chance to save."""
        assert self._process is not None
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        # A killed faketime leaves these, and fails when its process id comes round again.
        for leftover in Path("/dev/shm").glob(f"*faketime_*_{self._process.pid}"):
            leftover.unlink()
        self._wait_until_gone()

    def has_ended(self) -> bool:
        assert self._process is not None
        return self._process.poll() is not None

    @property
    def started(self) -> bool:
        return self._process is not None

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    def run(self, *command: object) -> str:
        """Runs a tool, such as gsettings, as this player."""
        return self.desktop.run(*command, env=self.env)

    def prefer(self, key: str, value: str) -> None:
        """Changes one of the game's settings, before it starts or while it runs."""
        self.run("gsettings", "--schemadir", self.build.schemas, "set", APP_ID, key, value)

    # Input

    def press(self, *keys: object) -> None:
        """Takes xdotool's names, such as "ctrl+z". Numbers from 10 up are X keycodes."""
        self.desktop.run("xdotool", "key", "--delay", 2, *map(for_xdotool, keys))

    def hold(self, keys: str, seconds: float = 0.5) -> None:
        """Keeps a key or a combination down, so that it repeats."""
        keys = for_xdotool(keys)
        with self.desktop.keyboard.repeating_at_once():
            self.desktop.run("xdotool", "keydown", keys, "sleep", seconds, "keyup", keys)

    def click(self, control: Node | str, button: int = 1) -> None:
        """Clicks a control, in the main window or a dialog."""
        self.point_at(control)
        self.desktop.run("xdotool", "click", "--delay", 0, button)

    def choose(self, name: str) -> None:
        """Activates a control in an open menu or popover, whose place GTK 4.8 reports wrongly."""
        self.find(name).activate()

    def close_dialog(self) -> None:
        """Whether it is a window of its own, or inside the main one."""
        wait_until(self.has_dialog, "a dialog")
        self.press("Escape")
        wait_until(lambda: not self.has_dialog(), "the dialog to close")

    def has_dialog(self) -> bool:
        if self.root.old_gtk:
            return self.desktop.active_window() != self.window
        return self.look_for(role="dialog") is not None

    def use(self, name: str) -> bool:
        """Activates a button, or clicks a row, if there is one of that name that can be used."""
        for node in self.root.walk("table", lambda node: node.name == name):
            if node.role in ("push button", "toggle button") and "sensitive" in node.states:
                return node.try_action(0)
            if node.role == "list item":
                self.desktop.run("xdotool", "mousemove", "--window", self.window, *node.aim)
                self.desktop.run("xdotool", "click", "--delay", 0, 1)
                return True
        return False

    def point_at(self, control: Node | str) -> None:
        node = self.find(control) if isinstance(control, str) else control
        wait_until(lambda: node.shown, "the control to be shown")
        window = self._focus(node.toplevel)
        self.desktop.run("xdotool", "mousemove", "--window", window, *node.aim)

    def action(self, name: str, parameter: str | None = None) -> None:
        """Activates "app.name" or "win.name". The parameter is GVariant text, such as "'dark'"."""
        parameters = [] if parameter is None else [GLib.Variant.parse(None, parameter)]
        self._call_action(name, "Activate", "ava{sv}", parameters, {})

    def actions(self) -> dict[str, str]:
        """The name of every action, with the GVariant type of its parameter or ""."""
        return {
            f"{group}.{name}": description[1]
            for group, path in ACTION_PATHS.items()
            for name, description in self.desktop.session_bus.call(
                (APP_ID, path), "org.gtk.Actions.DescribeAll"
            ).items()
        }

    def action_enabled(self, name: str) -> bool:
        return self._call_action(name, "Describe")[0]

    def action_state(self, name: str) -> Any:
        return self._call_action(name, "Describe")[2][0]

    # Output

    def find_root(self) -> Node | None:
        self._check_alive()
        programs = Node(self.desktop.accessibility_bus, REGISTRY).children
        return next((program for program in programs if program.children), None)

    def look_for(self, name: str | None = None, role: str | None = None) -> Node | None:
        """The first visible control that matches now. The cells of the board are not searched."""

        def matches(node: Node) -> bool:
            return (role is None or node.role == role) and (name is None or node.name == name)

        self._check_alive()
        return next(self.root.walk("table", matches), None)

    def find(self, name: str | None = None, role: str | None = None) -> Node:
        """Like look_for(), but waits for the control."""
        return wait_until(lambda: self.look_for(name, role), f"{role or 'control'} {name!r}")

    def text(self) -> str:
        """The names of everything visible outside the board, one a line."""
        self._check_alive()
        return "\n".join(node.name for node in self.root.walk(skip="table"))

    def screenshot(self, path: Path, whole_screen: bool = False) -> None:
        """Popovers and dialogs are windows of their own, which only the whole screen shows."""
        window = "root" if whole_screen else self.window
        self.desktop.run("import", "-silent", "-window", window, path)

    def brightness(self) -> float:
        """The mean of the window, from 0 for black to 1 for white."""
        command = ["import", "-silent", "-window", self.window, "-format", "%[fx:mean]", "info:"]
        return float(self.desktop.run(*command))

    def _call_action(self, name: str, method: str, signature: str = "", *values: Any) -> Any:
        group, action = name.split(".", 1)
        target = (APP_ID, ACTION_PATHS[group])
        return self.desktop.session_bus.call(
            target, f"org.gtk.Actions.{method}", "s" + signature, action, *values
        )

    def _check_alive(self) -> None:
        """A status of 0 is no failure, because a launcher ends and leaves the game running."""
        assert self._process is not None, "the game is not running"
        self.log.check()
        assert not self._process.poll(), f"the game ended with status {self._process.returncode}"

    def _find_window(self) -> str:
        self._check_alive()
        return self.desktop.active_window()

    def _focus(self, toplevel: Node) -> str:
        """Waits until a main window or dialog has the focus, and returns its id."""

        def active_window() -> str | None:
            window = self.desktop.active_window()
            return window if (window == self.window) == is_main else None

        is_main = toplevel == self._frame
        return wait_until(active_window, "the control's window to take the focus")

    def _wait_until_gone(self) -> None:
        """Lets the desktop forget this game before the next one starts."""
        self._process = None
        wait_until(lambda: not self.desktop.session_bus.has_name(APP_ID), "the game to end")
