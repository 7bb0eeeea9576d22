"""What xdotool cannot do with the keyboard of an X server."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL, byref, c_uint, c_ulong, c_void_p

CORE_KEYBOARD = 0x100
ALL_MODIFIERS = 0xFF
QUICK_REPEAT_MS = 30
F1_KEYCODE = 67


def for_xdotool(keys: object) -> str:
    """Puts keycodes for F1 to F10. Given their names, Debian unstable's xdotool adds Alt."""
    return re.sub(r"\bF([1-9]|10)$", lambda key: str(F1_KEYCODE + int(key[1]) - 1), str(keys))


class Keyboard:
    def __init__(self, display: str) -> None:
        self._x11, self._xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._x11.XOpenDisplay(display.encode()))

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)

    def strike(self, *chord: int) -> None:
        """Presses keycodes together. xdotool would switch back to the first layout for each."""
        for keys, down in ((chord, True), (chord[::-1], False)):
            for key in keys:
                self._xtest.XTestFakeKeyEvent(self._display, key, down, c_ulong(0))
        self._x11.XSync(self._display, False)

    def unlock(self) -> None:
        """Turns Caps Lock and Num Lock off, and goes back to the first layout."""
        self._ask("XkbLockModifiers", ALL_MODIFIERS, 0)
        self._ask("XkbLockGroup", 0)

    @contextmanager
    def repeating_at_once(self) -> Iterator[None]:
        """Meanwhile a held key repeats at the usual rate, but without the wait before that."""
        delay, interval = c_uint(), c_uint()
        self._ask("XkbGetAutoRepeatRate", byref(delay), byref(interval))
        self._ask("XkbSetAutoRepeatRate", QUICK_REPEAT_MS, QUICK_REPEAT_MS)
        try:
            yield
        finally:
            self._ask("XkbSetAutoRepeatRate", delay, interval)

    def _ask(self, function: str, *arguments: object) -> None:
        self._x11[function](self._display, CORE_KEYBOARD, *arguments)
        self._x11.XSync(self._display, False)
