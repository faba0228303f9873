"""A host that compresses what it sends, as static hosts do, and the browser that visits it."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, sync_playwright

from karteln._site.building import work_folder
from tools.chromium import find_chromium

SITE = work_folder() / "site"


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Link:
    """A connection that all replies share, whether they go to the page or to its workers."""

    PACKET = 16_000

    def __init__(self, bits_per_second: float, latency: float) -> None:
        self.latency = latency
        self._seconds_per_byte = 8 / bits_per_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def packets(self, body: bytes) -> Iterator[bytes]:
        asked_at = time.monotonic()
        for start in range(0, len(body), self.PACKET):
            packet = body[start : start + self.PACKET]
            with self._lock:
                arrival = self._free_at = max(self._free_at, asked_at) + len(packet) * self._seconds_per_byte
            time.sleep(max(0, arrival - time.monotonic()))
            yield packet


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, link: Link | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.link = link
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[int] = []  # the size of each reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        path = self.server.folder / unquote(urlsplit(self.path).path).lstrip("/")
        if not path.is_file():
            self.send_error(404)
            return
        body = _compressed(path)
        self.server.sent.append(len(body))
        link = self.server.link
        time.sleep(link.latency if link else 0)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.writelines(link.packets(body) if link else [body])

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosted(folder: Path, link: Link | None = None) -> Iterator[Host]:
    with Host(folder, link) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(playwright))
