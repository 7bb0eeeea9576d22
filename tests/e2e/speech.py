"""What a screen reader is given to say, heard as AT-SPI events."""

from gi.repository import GLib

from app import App
from waiting import NotYet, wait_until

EVENTS = "org.a11y.atspi.Event.Object"
EVENT_REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")


class Speech:
    """Takes announcements, and as Orca does, new descriptions of the focused object."""

    def __init__(self, app: App) -> None:
        """Made before the game starts, so as to know where the focus is."""
        self.heard: list[str] = []
        self._focus: str | None = None
        self._bus = app.desktop.accessibility_bus
        self._bus.call(EVENT_REGISTRY, "org.a11y.atspi.Registry.RegisterEvent", "s", "object:")
        self._subscription = self._bus.subscribe(EVENTS, self._on_event)

    def close(self) -> None:
        self._bus.unsubscribe(self._subscription)

    def wait_for(self, words: str) -> str:
        """Returns all that was said since the last wait."""

        def said() -> str:
            while GLib.MainContext.default().iteration(False):
                pass
            if words not in (text := " ".join(self.heard)):
                raise NotYet(repr(text))
            return text

        text = wait_until(said, f"the words {words!r}")
        self.heard.clear()
        return text

    def _on_event(self, path: str, event: str, values: tuple) -> None:
        kind, on, _, text = values[:4]
        if event == "StateChanged" and kind == "focused" and on:
            self._focus = path
        described = kind == "accessible-description" and path == self._focus
        if (event == "Announcement" or described) and text:
            self.heard.append(text)
