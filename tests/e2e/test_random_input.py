"""Random keys, clicks and actions on every page.

Every shortcut is tapped and held, and every action is done, on one of the pages. NONET_ROUNDS goes
on to try them on the others, and NONET_SEED deals them anew. A crash, a warning or a sanitizer's
finding shows in the game's exit status.
"""

import os
import random
import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from itertools import cycle, islice

import pytest

import puzzles
from accounts import ask, create_account, give_account
from app import App
from monkey import Monkey, accelerators
from network import LOOPBACK, Server
from sandbox import Sandbox, can_sandbox
from test_battles import invite, read_code
from waiting import NotYet, wait_until

pytestmark = pytest.mark.skipif(not can_sandbox(), reason="this system allows no namespaces")

SEED = int(os.environ.get("NONET_SEED", 1))
ROUNDS = int(os.environ.get("NONET_ROUNDS", 0))
FOLLOWERS = 3  # the events after the one that a round starts with

# GTK 4.8 leaks in its dialogs and its clipboard, and libadwaita 1.2 in its entry rows.
# So leaks have a test of their own, which keeps away from those.
NO_LEAK_CHECK = ":detect_leaks=0"
LEAKY = (
    r"\.(open|print|share|paste|about|preferences|techniques|show-page)"
    r"|ctrl\+(o|p|v|comma|shift\+c)|alt\+4|F10"
)

# The way to each place, and last the name of something that is there. A step is an action with its
# parameter, or the name of a control.
PLAY, FRIENDS = "win.show-page 'play'", "win.show-page 'friends'"
PAGES = {
    "play": [PLAY, "Board"],
    "stage": ["app.daily", "Back"],
    "solution": [PLAY, "win.solve", "Solve", "Review", "Solution", "Next"],
    "review": [PLAY, "win.solve", "Solve", "Review", "Your Moves"],
    "past-games": [PLAY, "win.solve", "Solve", "win.show-page 'past-games'", "Past Games"],
    "daily": ["win.show-page 'daily'", "Previous Month"],
    "continue": [PLAY, "win.hint", "win.show-page 'continue'", "Unfinished Games"],
    "statistics": ["win.show-page 'statistics'", "Statistics"],
    "learn": ["win.show-page 'learn'", "All Techniques"],
    "lesson": ["win.lesson 'naked-subsets'", "Next"],
    "practice": ["win.practise 'x-wing'", "Practice: X-Wing"],
    "reference": ["win.reference ''", "All Techniques"],
    "technique": ["win.reference 'x-wing'", "X-Wing"],
    "editor": ["win.edit", "Draft"],
    "collection": [f"app.open-text '{'.' * 81}\\n{'.' * 80}'", "Puzzle 1, More than one solution"],
}
DIALOGS = {
    "new-game": ["win.choose-game", "Jigsaw"],
    "preferences": ["win.preferences", "Mark Wrong Digits"],
    "open": ["win.open", "Nonet"],
    "share": ["win.share", "Copy as Link"],
    "techniques": ["win.techniques", "Techniques Needed"],
    "print": ["app.print", "Print"],
}
ONLINE = {
    "friends": [FRIENDS, "Race a Friend"],
    "sign-in": [FRIENDS, "Sign In", "Continue", "Email Address"],
    "account": [FRIENDS, "Account", "Sign Out"],
    "friend-list": [FRIENDS, "Friend List", "Your Friend Code"],
    "leaderboards": [FRIENDS, "Leaderboards", "Fastest"],
    "ranked": [FRIENDS, "Leaderboards", "Play a Ranked Game", "Give Up"],
    "room": [FRIENDS, "Host", "Create Room", "Ready"],
    "battle": [FRIENDS, "Resign"],
}
PLACES = PAGES | DIALOGS | ONLINE


def take_step(app: App, step: str) -> bool:
    if step.startswith(("app.", "win.")):
        app.action(*step.split(" ", 1))
        return True
    return app.desktop.accessible and app.use(step)


def arrive(app: App, place: str) -> None:
    wait_until(lambda: app.action_enabled("win.digit"), "the game")
    *steps, landmark = PLACES[place]
    for step in steps:
        wait_until(lambda: take_step(app, step), step)
    app.find(landmark)


def go_back(app: App, place: str) -> None:
    """As far as the way is still open: the monkey may have signed out, or changed the language."""
    for step in PLACES[place][:-1]:
        if not take_step(app, step):
            raise NotYet(step)


def run_wild(monkey: Monkey, share: slice, come_back: Callable[[], None]) -> None:
    """Starts a round with each event in that share of the deck, and with each widget's action."""
    deck = random.Random(SEED).sample(monkey.deck, len(monkey.deck))
    (own,) = wait_until(lambda: [monkey.widget_actions()], "the page to settle")
    hand = deck[share] + own
    others = [event for event in deck if event not in hand]

    for event in islice(cycle(hand + others), max(len(hand), ROUNDS)):
        monkey.do(event)
        for _ in range(FOLLOWERS):
            monkey.do(monkey.any_event())
        monkey.attempt(monkey.leave_dialogs)
        monkey.attempt(come_back)


def share_of(place: str) -> slice:
    """A dialog keeps keys from the game, so the pages share the whole deck between them."""
    if place in PAGES:
        return slice(list(PAGES).index(place), None, len(PAGES))
    return slice(list(PLACES).index(place), None, 2 * len(PLACES))


def start(cleanup: ExitStack, app: App, rng: random.Random, wrapper: Sequence[str]) -> Monkey:
    """GTK 4.22's own file chooser warns if it is closed as it opens, so that gets the portal."""
    puzzle = puzzles.generate(app, rng.choice(puzzles.MODES), seed=SEED)
    shutil.copy(puzzle.path, app.home / "chosen")
    cleanup.enter_context(app.desktop.file_portal(app.home))
    app.allow_animations()
    # GTK 4.24 can warn when any program's window is minimized as the pointer moves, and restored.
    if app.build.gtk_minor >= 24:
        app.set_gtk("gtk-decoration-layout", ":maximize,close")
    app.start(puzzle.path, wrapper=wrapper)
    return Monkey(app, rng, wrapper)


def open_sandbox(cleanup: ExitStack, app: App, *others: App) -> list[str]:
    folders = (player.env["XDG_RUNTIME_DIR"] for player in (app, *others))
    return cleanup.enter_context(closing(Sandbox(app.home, *folders))).wrapper


def serve(cleanup: ExitStack, app: App, wrapper: Sequence[str], signed_in: bool) -> Server:
    """Accounts are made before the server moves into the sandbox, out of the test's reach."""
    if not app.build.server.exists():
        pytest.skip("this build has no battles")

    server = cleanup.enter_context(closing(Server(app.build, app.home / "server")))
    server.start()
    app.prefer("server", f"'{LOOPBACK}:{server.port}'")
    app.prefer("nickname", "'Ada'")
    if signed_in:
        code = give_account(app, server, "ada@example.org", "Ada")["code"]
        for name in "Bo", "Cy":
            token = create_account(server, f"{name.lower()}@example.org", name)["token"]
            ask(server, "POST", "/v1/friends/request", {"code": code}, token)
    server.close()
    server.start("--countdown", 1, wrapper=wrapper)
    return server


def start_battle(app: App, friend: App, server: Server, wrapper: Sequence[str]) -> None:
    arrive(app, "room")
    friend.prefer("server", f"'{LOOPBACK}:{server.port}'")
    friend.prefer("nickname", "'Bo'")
    friend.start(invite(server.port, read_code(app)), wrapper=wrapper)
    for player in friend, app:
        wait_until(lambda: player.use("Ready"), "the room")
    app.find("Resign")


@pytest.fixture
def cleanup():
    """Named before the players, so that they quit before it ends."""
    with ExitStack() as stack:
        yield stack


def test_the_table_of_shortcuts_is_read():
    assert {"ctrl+c", "ctrl+shift+z", "ctrl+y", "F1", "XF86Back"} < set(accelerators())


def test_the_sandbox_has_only_a_loopback_and_its_own_folders(cleanup, app, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    wrapper = open_sandbox(cleanup, app)
    app.run(*wrapper, "sh", "-c", 'touch "$0/file" "$1/file" || true', outside, app.home)
    assert ((outside / "file").exists(), (app.home / "file").exists()) == (False, True)
    assert app.run(*wrapper, "ls", "-A", "/run") == ""
    assert app.run(*wrapper, "ip", "-brief", "link", "show", "up").split()[::4] == ["lo"]


@pytest.mark.parametrize("place", PLACES)
def test_random_input(cleanup, app, request, place):
    friends = [request.getfixturevalue("friend")] if place == "battle" else []
    wrapper = open_sandbox(cleanup, app, *friends)
    server = serve(cleanup, app, wrapper, place != "sign-in") if place in ONLINE else None
    app.env["ASAN_OPTIONS"] += NO_LEAK_CHECK
    monkey = start(cleanup, app, random.Random(f"{SEED} {place}"), wrapper)

    if friends:
        start_battle(app, *friends, server, wrapper)
    else:
        arrive(app, place)
    run_wild(monkey, share_of(place), lambda: go_back(app, place))


def test_random_input_without_an_accessibility_bus(cleanup, bare_app):
    rng = random.Random(SEED)
    bare_app.env["ASAN_OPTIONS"] += NO_LEAK_CHECK
    monkey = start(cleanup, bare_app, rng, open_sandbox(cleanup, bare_app))
    run_wild(monkey, slice(0, None, 8), lambda: go_back(bare_app, rng.choice(list(PAGES))))


def test_random_input_leaks_nothing(cleanup, app):
    rng = random.Random(SEED)
    monkey = start(cleanup, app, rng, open_sandbox(cleanup, app))
    deck = [event for event in monkey.deck if not re.search(f"({LEAKY})$", event[1])]

    for card in rng.choices(deck, k=max(15, ROUNDS)):
        for event in card, ("point",), ("play",):
            monkey.do(event)
        monkey.attempt(monkey.leave_dialogs)
