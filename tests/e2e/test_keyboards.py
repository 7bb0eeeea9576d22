"""Keys by their place on the keyboard, in several layouts, and in a right-to-left language."""

from ctypes import CDLL, c_ulong, c_void_p

import pytest

import puzzles
from app import App
from board import Board, empty_cells
from waiting import wait_for_value, wait_until

# X keycodes, named after what the key has on a US keyboard.
ROW = [10, 11, 12, 13, 14, 15, 16, 17, 18]
KEYPAD = [87, 88, 89, 83, 84, 85, 79, 80, 81]
SHIFT, CONTROL, ALT, CAPS_LOCK, NUM_LOCK, KEYPAD_DELETE, SCROLL_LOCK = 50, 37, 64, 66, 77, 91, 78
Q, W, Y, A, Z, N, M, COMMA, SLASH = 24, 25, 29, 38, 52, 57, 58, 59, 61
CORE_KEYBOARD = 0x100

# For each layout: whether its digits need Shift, and where it has Z and the question mark.
LAYOUTS = {
    "us": (False, Z, SLASH),
    "fr": (True, W, M),
    "cz": (True, Y, COMMA),
    "ru": (False, Z, ROW[6]),
}


@pytest.fixture
def strike(desktop):
    """Presses keycodes together. xdotool would switch back to the first layout for each."""
    x11, xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = c_void_p
    display = c_void_p(x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))

    def strike(*chord: int) -> None:
        for keys, down in ((chord, True), (reversed(chord), False)):
            for key in keys:
                xtest.XTestFakeKeyEvent(display, key, down, c_ulong(0))
        x11.XSync(display, False)

    yield strike
    x11.XkbLockModifiers(display, CORE_KEYBOARD, 0xFF, 0)
    x11.XkbLockGroup(display, CORE_KEYBOARD, 0)
    x11.XCloseDisplay(display)
    desktop.run("setxkbmap", "-option", "", "us")


def start(app: App) -> tuple[Board, int]:
    """Returns the board, and the empty cell that is selected."""
    puzzle = puzzles.generate(app)
    app.start(puzzle.path)
    board = Board(app, puzzle.givens)
    cell = empty_cells(puzzle.givens)[0]
    board.select(cell)
    return board, cell


@pytest.mark.parametrize("layouts", ["us", "fr", "cz", "ru", "us,fr", "us,cz", "us,ru"])
def test_digits_and_shortcuts(app, strike, layouts):
    needs_shift, z, question = LAYOUTS[layouts[-2:]]
    app.desktop.run("setxkbmap", "-option", "grp:sclk_toggle", layouts)
    board, cell = start(app)

    def expect(digit: object, *chord: int) -> None:
        strike(*chord)
        wait_for_value(lambda: board.digit(cell), str(digit))

    if "," in layouts:
        strike(SCROLL_LOCK)

    for lock in (CAPS_LOCK, NUM_LOCK, CAPS_LOCK, NUM_LOCK):
        strike(lock)
        for keys in (ROW, KEYPAD):
            for digit, key in enumerate(keys, 1):
                expect(digit, key)
        expect(8, CONTROL, z)
        expect(9, CONTROL, SHIFT, z)
        expect(".", KEYPAD_DELETE)
        for state in (True, False):
            strike(N)
            wait_for_value(lambda: app.action_state("win.notes"), state)

    strike(SHIFT, ROW[4])
    wait_until(lambda: (", 5" if needs_shift else "note 5") in board.cells[cell].name[15:], "a 5")

    strike(CONTROL, Q if layouts.endswith("fr") else A)
    wait_until(lambda: all("selected" in cell.states for cell in board.cells), "Ctrl+A")
    strike(ALT, ROW[1])
    app.find("Previous Month")
    strike(CONTROL, SHIFT, question)
    app.find("Undo: Ctrl+Z")


def test_right_to_left_keeps_the_board_and_the_pad(app):
    app.env["GTK_DEBUG"] = "invert-text-dir"
    board, _ = start(app)
    assert app.find("Main Menu").centre < app.find("Switch to Dark Style").centre
    assert board.cells[0].centre < board.cells[8].centre
    assert app.find("1", "push button").centre < app.find("3", "push button").centre

    board.select(40)
    for key, cell in (("Right", 41), ("Up", 32), ("Left", 31)):
        app.press(key)
        wait_until(lambda: "focused" in board.cells[cell].states, f"{key} to reach cell {cell}")
