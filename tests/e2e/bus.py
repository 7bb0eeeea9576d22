"""A D-Bus connection that takes and returns plain Python values."""

from collections.abc import Callable
from typing import Any

from gi.repository import Gio, GLib

from waiting import PATIENCE, NotYet

DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")


class Bus:
    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags
        try:
            self._connection = Gio.DBusConnection.new_for_address_sync(
                address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
            )
        except GLib.Error as error:
            raise NotYet(error.message) from None

    def call(self, target: tuple[str, str], method: str, signature: str = "", *values: Any) -> Any:
        """Calls "interface.Method" on a name and path, and returns its first result."""
        interface, member = method.rsplit(".", 1)
        arguments = GLib.Variant(f"({signature})", values)
        try:
            reply = self._connection.call_sync(
                *target, interface, member, arguments, None, 0, PATIENCE * 1000
            )
        except GLib.Error as error:  # objects come and go as the window changes
            raise NotYet(error.message) from None
        return next(iter(reply.unpack()), None)

    def has_name(self, name: str) -> bool:
        return self.call(DAEMON, "org.freedesktop.DBus.NameHasOwner", "s", name)

    def subscribe(self, interface: str, handler: Callable[[str, str, tuple], None]) -> int:
        """The handler gets each signal's path, name and values, when the main context runs."""

        def on_signal(_connection, _sender, path, _interface, name, values):
            handler(path, name, values.unpack())

        return self._connection.signal_subscribe(None, interface, None, None, None, 0, on_signal)

    def unsubscribe(self, subscription: int) -> None:
        self._connection.signal_unsubscribe(subscription)
