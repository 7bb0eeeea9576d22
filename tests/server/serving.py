"""The fixture that starts servers."""

import pytest

from peers import Server


@pytest.fixture
def serve(tmp_path):
    """Starts servers. Each must stop cleanly afterwards, which under the sanitizers finds leaks."""
    servers: list[Server] = []

    def start(*options, folder=None, tls=None):
        folder = folder or tmp_path / f"data-{len(servers)}"
        servers.append(Server(folder, "--countdown=0.01", *options, tls=tls))
        return servers[-1]

    yield start
    try:
        for server in servers:
            server.stop()
    finally:
        for server in servers:
            server.kill()
