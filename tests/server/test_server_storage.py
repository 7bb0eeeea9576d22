"""What outlasts the server: restarts, kills, backups and old databases."""

import resource
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from community import export
from peers import HOST, PATIENCE, PROGRAM, Player, Server, solve, wait_for
from players import Account

pytest_plugins = ["serving"]

FIXTURES = sorted(Path(__file__).parent.glob("version-*.sql"))


def open_database(folder):
    folder.mkdir(exist_ok=True)
    return closing(sqlite3.connect(folder / "server.db", isolation_level=None))


def restore(folder, fixture):
    with open_database(folder) as database:
        database.executescript(fixture.read_text())
    return folder


def run(folder, *options, **how):
    command = [PROGRAM, "--listen", f"{HOST}:0", "--data", folder, *options]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **how)


@pytest.mark.parametrize("end", [Server.kill, Server.stop])
def test_a_battle_and_its_result_survive(serve, end):
    server = serve("--outage-grace=0.1")
    host, guest, solution = server.battle("jigsaw")
    host.send("hint", number=1, grid=host.room["puzzle"]["givens"])
    before = host.until(lambda room: room["hints"])

    end(server)
    with open_database(server.folder) as database:
        database.execute("UPDATE rooms SET saved_at = saved_at - 86400000")
    server.start()

    after = host.connect()
    assert (after["puzzle"], after["hints"]) == (before["puzzle"], before["hints"])
    assert after["elapsed"] >= 86_400_000 and after["opponent"]["allowance"] > 60_000
    host.send("hint", number=1, grid=before["puzzle"]["givens"])
    host.send("submit", grid=solution)
    assert host.until(verdict="won")["hints"] == before["hints"]

    end(server)
    server.start()
    assert guest.connect()["verdict"] == "lost"


def test_a_result_waits_for_the_disk_and_other_battles_do_not(serve):
    server = serve()
    host, _, solution = server.battle()
    first, second, _ = server.battle()

    with open_database(server.folder) as database:
        database.execute("BEGIN IMMEDIATE")
        host.send("submit", grid=solution)
        wait_for(lambda: "cannot be written" in server.log.read_text())
        first.send("progress", filled=3)
        assert second.next("progress")["filled"] == 3
        host.ping()
        assert host.room["phase"] == "playing"

    host.until(verdict="won")


def test_no_secret_is_written(serve):
    server = serve()
    host, _, solution = server.battle()
    assert all(host.token.encode() not in path.read_bytes() for path in server.folder.iterdir())
    assert all(path.stat().st_mode & 0o077 == 0 for path in server.folder.iterdir())
    server.stop()
    assert all(secret not in server.log.read_text() for secret in (host.token, host.code, solution))


def test_backup_while_running(serve, tmp_path):
    server = serve()
    host, *_ = server.battle()
    copy = tmp_path / "copy"
    copy.mkdir()
    assert run(server.folder, "--backup", copy / "server.db").returncode == 0
    assert "File exists" in run(server.folder, "--backup", copy / "server.db").stderr
    assert run(tmp_path / "absent", "--backup", tmp_path / "none.db").returncode == 1
    assert Player(serve(folder=copy), vars(host)).room["puzzle"] == host.room["puzzle"]


def test_a_failed_backup_leaves_nothing(tmp_path):
    def limit_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    good, damaged, backups = (tmp_path / name for name in ("good", "damaged", "backups"))
    restore(good, FIXTURES[-1])
    damaged.mkdir()
    (damaged / "server.db").write_text("This is no database.")
    backups.mkdir()

    for failed in (
        run(good, "--backup", "new.db", cwd=backups, preexec_fn=limit_size),
        run(damaged, "--backup", "new.db", cwd=backups),
        run(good, "--backup", "", cwd=backups),
    ):
        assert failed.returncode == 1
        assert "Cannot back up" in failed.stderr
    assert list(backups.iterdir()) == []


@pytest.mark.parametrize("name", [":memory:", "file:a.db", "file:folder/a.db"])
def test_a_backup_has_the_name_given(tmp_path, name):
    (tmp_path / "file:folder").mkdir()
    folder = restore(tmp_path / "data", FIXTURES[-1])
    assert run(folder, "--backup", name, cwd=tmp_path).returncode == 0
    assert (tmp_path / name).read_bytes().startswith(b"SQLite format 3")
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("options", [[], ["--version"], ["--help"], ["--help-limits"]])
def test_output_that_cannot_be_written(tmp_path, options):
    command = [PROGRAM, "--listen", f"{HOST}:0", "--data", tmp_path, *options]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, timeout=PATIENCE)
    assert done.returncode == 1
    assert b"nonet-server: The results could not be written: No space" in done.stderr


def test_the_help_gives_each_limit_its_default():
    text = subprocess.check_output([PROGRAM, "--help-limits"], text=True, timeout=PATIENCE)
    lines = {line.split()[0]: line for line in text.splitlines() if "=" in line}
    assert all("(default: " in line for line in lines.values())
    assert lines["--min-cell-time=SECONDS"].endswith("(default: 0.25)")
    assert lines["--max-sync-bytes=N"].endswith("(default: 32000000)")


def test_the_first_version_of_the_database(serve, tmp_path):
    server = serve("--outage-grace=0.1", folder=restore(tmp_path / "old", FIXTURES[0]))
    assert server.sign_in("ada@example.org").ask("GET", "/v1/me/export")[0] == 200
    player = Player(server, {"code": "ABCDEF", "token": "1" * 64})
    assert player.room["opponent"]["nickname"] == "Guest"
    assert player.room["round"] == 2
    assert player.room["you"]["wins"] == len(player.room["hints"]) == 1
    player.send("submit", grid=solve(player.room["puzzle"])[0])
    player.until(verdict="won")


def test_the_second_version_of_the_database(serve, tmp_path):
    server = serve(folder=restore(tmp_path / "old", FIXTURES[1]))
    account = {"nickname": "The Ada", "code": "AAAAAAAA", "email": "ada@example.org"}
    ada = Account(server, {"token": "1" * 64, "account": account})
    assert ada.ask("GET", "/v1/me") == (200, {"version": 1, **account})
    assert server.sign_in(ada.email).code == ada.code
    assert [table for table, rows in export(ada).items() if not rows] == ["blocks"]
    assert ada.ask("GET", "/v1/friends")[1]["friends"][0]["nickname"] == "The Friend"
    board = ada.ask("GET", "/v1/leaderboard?board=time&kind=classic-easy")[1]
    assert (board["total"], board["you"]["nickname"]) == (2, "The Ada")
    records = ada.ask("POST", "/v1/sync", {"cursor": "", "records": []})[1]["records"]
    assert records == [{"key": "key", "stamp": 1, "value": "The Ada's own record"}]


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_every_version_migrates_whole(serve, tmp_path, fixture):
    def describe(server):
        rows = server.sql("SELECT name, ifnull(sql, '') FROM sqlite_master")
        return {name: "".join(sql.split()) for name, sql in rows}

    new, old = serve(), serve(folder=restore(tmp_path / "old", fixture))
    assert old.sql("PRAGMA user_version") == new.sql("PRAGMA user_version") == [(len(FIXTURES),)]
    assert describe(old) == describe(new)

    with open_database(restore(tmp_path / "untouched", fixture)) as database:
        for table, in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            before = database.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in before.description)
            assert old.sql(f"SELECT {columns} FROM {table}") == before.fetchall(), table


def test_a_folder_that_cannot_be_used_is_left_alone(serve, tmp_path):
    assert "Another server" in run(serve().folder).stderr

    with open_database(tmp_path / "new") as database:
        database.execute("PRAGMA user_version = 999")
    assert "later version" in run(tmp_path / "new").stderr

    (tmp_path / "server.db").write_text("Not a database. " * 20)
    assert "not a database" in run(tmp_path).stderr
    assert (tmp_path / "server.db").read_text() == "Not a database. " * 20
