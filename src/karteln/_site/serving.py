"""A small local server for the built site."""

import errno
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from karteln._site.building import SiteError, build_site, work_folder


class _Handler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader has left the page
            super().handle()

    def end_headers(self) -> None:
        # An edited page shows on the next reload.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for its cards all at once


def open_server(folder: Path, host: str, port: int) -> ThreadingHTTPServer:
    try:
        return _Server((host, port), partial(_Handler, directory=str(folder)))
    except OverflowError:
        raise SiteError(f"There is no port {port}. Ports go from 0 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(f"Port {port} is in use. Choose another with --port.") from None
        raise SiteError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def serve_site(host: str, port: int) -> None:
    folder = work_folder() / "site"
    # Take the port first, so that a busy one is reported before the wait for the build.
    with open_server(folder, host, port) as server:
        build_site(folder)
        print(f"The book is at http://{host}:{server.server_port}/  (Ctrl+C stops it)", flush=True)
        server.serve_forever()
