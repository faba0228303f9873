import socket
import struct

import pytest

from karteln._site.serving import open_server


def answer_one_request(server, client_does):
    server.daemon_threads = False  # closing the server then waits for the answer
    with server, socket.create_connection(server.server_address) as client:
        client.sendall(b"GET /large HTTP/1.0\r\n\r\n")
        server.handle_request()
        client_does(client)
        client.close()


def hang_up(client):
    assert client.recv(12) == b"HTTP/1.0 200"
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


@pytest.fixture
def server(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(100_000_000)  # more than the sockets' buffers hold
    return open_server(tmp_path, "127.0.0.1", 0)


def test_a_reader_may_leave_while_a_page_loads(server, capsys):
    answer_one_request(server, hang_up)
    assert capsys.readouterr().err == ""


def test_other_errors_are_still_reported(server, capsys):
    server.RequestHandlerClass = lambda *_: 1 / 0
    answer_one_request(server, lambda _: None)
    assert "ZeroDivisionError" in capsys.readouterr().err
