"""Two signed-in players become friends, and meet in a room without typing its code."""

from contextlib import closing

import pytest

from accounts import ask, give_account, open_row
from build import Build
from network import Server
from test_battles import MARKUP, read_code
from test_screen_reader import faults
from waiting import wait_for_value

pytestmark = pytest.mark.skipif(
    not Build.from_environment().server.exists(), reason="this build has no accounts"
)


def test_add_invite_remove_and_block(app, friend, build, tmp_path):
    with closing(Server(build, tmp_path / "server")) as server:
        server.start()
        ada = give_account(app, server, "ada@example.org", "Ada")
        bo = give_account(friend, server, "bo@example.org", MARKUP)
        code = bo["code"]
        app.prefer("last-kind", "killer-easy")
        app.start()
        app.press("alt+4")
        open_list(app)

        app.click("A Friend’s Code")
        app.press(*"aaaaaaaa", "Return")
        app.find("Nobody on this server has that friend code.")
        app.press("ctrl+a", *code[:4].lower(), "minus", *code[4:], "Return")
        app.find(f"Withdraw the Request to {MARKUP}")

        friend.start()
        friend.find("Ada wants to be your friend.")
        friend.press("alt+4")
        wait_for_value(lambda: friend.look_for("Ada wants to be your friend."), None)
        friend.click("Accept Ada")
        wait_for_value(lambda: friend.look_for("Accept Ada"), None)
        open_list(friend)  # Tab still enters the page, though its row is gone
        app.find(f"Invite {MARKUP}")
        wait_for_value(lambda: faults(app), [])

        app.click(f"Invite {MARKUP}")
        room = read_code(app)
        friend.press("alt+4")
        friend.find("Join Ada")
        assert "Killer · Easy" in friend.text()
        assert friend.look_for("Ada invites you to a battle: Killer · Easy") is None
        wait_for_value(lambda: faults(friend), [])
        friend.click("Join Ada")
        friend.find(f"{MARKUP} (you)")
        app.find(MARKUP, "label")
        assert read_code(friend) == room

        app.click("Leave")
        open_list(app)
        app.click(f"Remove {MARKUP}")
        app.find("Remove This Friend?")
        app.press("alt+r")
        wait_for_value(lambda: app.look_for(f"Invite {MARKUP}"), None)
        friend.click("Leave")
        friend.find("Add friends by their codes")

        ask(server, "POST", "/v1/friends/request", {"code": ada["code"]}, bo["token"])
        app.click(f"Block {MARKUP}")
        app.find("Block This Player?")
        app.press("alt+b")
        app.find("Blocked Players")
        assert app.look_for(f"Accept {MARKUP}") is None
        app.click(f"Unblock {MARKUP}")
        wait_for_value(lambda: app.look_for("Blocked Players"), None)


def open_list(app):
    open_row(app, "Friend List")
    app.find("Your Friend Code")
