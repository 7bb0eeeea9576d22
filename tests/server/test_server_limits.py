"""Bad input and each limit: the sender is told, and nobody else notices."""

import subprocess

import pytest

from peers import PATIENCE, PROGRAM, Player, frame, wait_for

pytest_plugins = ["serving"]

NEIGHBOUR = "127.0.0.2"
NONSENSE = [b"", b"{", b"[]", b"7", b"{}", b'{"a":' * 100 + b"1" + b"}" * 100, b'{"type":7}']


def wait_until_closed(line):
    try:
        while line.recv(4096):
            pass
    except ConnectionResetError:
        pass


def test_bad_requests(serve):
    server = serve()
    for body in *NONSENSE, b"\xff\x00":
        assert server.ask("POST", "/v1/rooms", body) == (400, "malformed")
    for nickname in "", "  ", "x" * 25, "a\nb", "a\u202eb":
        assert server.create(nickname=nickname) == (400, "malformed")
    assert server.create("chess") == (400, "malformed")
    assert server.join("OOOOOO") == (400, "malformed")
    assert server.ask("POST", "/v1/join", {"version": 2}) == (400, "version")
    assert server.ask("GET", "/v1/rooms") == (405, "method")
    assert server.ask("GET", "/v2/health") == (404, "no-route")

    nickname = "<b>'); DROP TABLE é"
    assert Player(server, server.create(nickname=nickname)[1]).room["you"]["nickname"] == nickname


def test_bad_messages(serve):
    host, guest = serve().seat_two()
    for message in *NONSENSE, b'{"type":"progress","round":1,"filled":82}':
        host.line.sendall(frame(message))
        assert host.error() == "malformed"
    host.send("resign")
    assert host.error() == "not-now"
    host.line.sendall(frame(b"\xff"))
    assert host.error() == "malformed"
    guest.ping()


def test_size_of_a_request(serve):
    server = serve("--max-body=100", "--idle-timeout=600")
    assert server.ask("POST", "/v1/rooms", b" " * 100) == (400, "malformed")
    for body in b" " * 101, b" " * 100_000, iter([b"{}"]):
        assert server.ask("POST", "/v1/rooms", body) == (413, "too-large")
    with server.dial() as line:
        line.sendall(b"GET /v1/health HTTP/1.1\r\nPadding: " + b"x" * 9000)
        wait_until_closed(line)


def test_size_of_a_message(serve):
    host, guest = serve("--max-message=100").seat_two()
    host.line.sendall(frame(b'{"type":"ping"}'.ljust(100)))
    host.next("pong")

    announced = frame(b"", length=60000)
    unending = frame(b" " * 90, last=False) + frame(b" " * 90, opcode=0, last=False) * 50
    for data in frame(b" " * 101), announced, unending:
        host.line.sendall(data)
        assert host.error() == "too-large"
        host.next("closed")
        host.connect()
    guest.ping()


def test_message_rate(serve):
    host, guest = serve("--max-message-rate=5").seat_two()
    host.line.sendall(frame(b'{"type":"ping"}') * 20)
    assert host.error() == "too-fast"
    assert sum(event["type"] == "pong" for event in host.heard) == 5
    guest.ping()


@pytest.mark.parametrize("option, refusal, neighbour", [
    ("--max-request-rate=2", (429, "too-fast"), 201),
    ("--max-address-rooms=2", (429, "too-many"), 201),
    ("--max-rooms=2", (503, "busy"), 503),
])
def test_rooms_and_requests(serve, option, refusal, neighbour):
    server = serve(option)
    assert [server.create()[0], server.create()[0]] == [201, 201]
    assert server.create() == refusal
    assert server.create(source=NEIGHBOUR)[0] == neighbour


@pytest.mark.parametrize("option, refusal, neighbour", [
    ("--max-address-connections=2", (429, "too-many"), 200),
    ("--max-connections=2", (503, "busy"), 503),
])
def test_connections(serve, option, refusal, neighbour):
    server = serve(option)
    with server.dial(), server.dial():
        assert server.ask("GET", "/v1/health") == refusal
        assert server.ask("GET", "/v1/health", source=NEIGHBOUR)[0] == neighbour
    wait_for(lambda: server.ask("GET", "/v1/health")[0] == 200)


def test_wrong_codes(serve):
    server = serve("--max-wrong-codes=2")
    code = server.create()[1]["code"]
    wrong = ("B" if code[0] == "A" else "A") + code[1:]
    assert [server.join(wrong), server.join(wrong)] == [(404, "no-room")] * 2
    assert server.join(code) == (429, "too-fast")
    assert server.join(code, source=NEIGHBOUR)[0] == 201


def test_idle_connections(serve):
    server = serve("--idle-timeout=0.5")
    player = Player(server, server.create()[1])
    with server.dial() as silent, server.dial() as slow:
        slow.sendall(b"POST /v1/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        wait_until_closed(silent)
        wait_until_closed(slow)
    player.next("closed")


@pytest.mark.parametrize("options, second", [([], 429), (["--trust-proxy"], 201)])
def test_a_proxy_is_believed_only_when_trusted(serve, options, second):
    server = serve("--max-address-rooms=1", *options)
    chains = "127.0.0.3", "127.0.0.4", "127.0.0.5, 127.0.0.3", "::ffff:127.0.0.4"
    statuses = [server.create(headers={"X-Forwarded-For": chain})[0] for chain in chains]
    assert statuses == [201, second, 429, 429]


@pytest.mark.parametrize("option", ["--max-rooms=0", "--expiry=soon", "--listen=:", "--tls-key=k"])
def test_bad_options(tmp_path, option):
    command = [PROGRAM, "--data", tmp_path, option]
    assert subprocess.run(command, capture_output=True, timeout=PATIENCE).returncode == 2
