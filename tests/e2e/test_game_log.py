"""Every warning fails a test, but for the one that GTK 4.24 logs by itself."""

import pytest

from game_log import warnings_in

FAULT = "gdk_frame_timings_submitted() called on submitted frame."


def test_only_that_message_from_that_domain_is_let_through():
    others = [
        f"(nonet:7): Gtk-WARNING **: 10:00:00.000: {FAULT}",
        f"** (nonet:7): WARNING **: 10:00:00.000: {FAULT}",
        f"(nonet:7): Gdk-WARNING **: 10:00:00.000: {FAULT} And more.",
        f"(nonet:7): Gdk-WARNING **: 10:00:00.000: {FAULT.replace('submitted ', 'discarded ')}",
    ]
    known = f"(nonet:7): Gdk-WARNING **: 10:00:00.000: {FAULT}"
    assert warnings_in("\n\n".join([known, *others])) == others


def test_a_warning_from_the_game_fails_the_test(app):
    (app.home / ".config/gtk-4.0/gtk.css").write_text("label { no-such-property: 0; }")
    with pytest.raises(AssertionError, match="the game warned: .*Gtk-WARNING.*no-such-property"):
        app.start()
    app.kill()
