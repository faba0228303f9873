"""A host that a test can stop, or make lose its connection. Like most, it lets browsers cache for a while."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        host.asked.append(path)
        del self.headers["If-Modified-Since"]  # a test replaces files within the same second
        if path.endswith(host.held):
            host.release.wait()
        if path.endswith(host.lost):
            return
        if answer := host.quirk(path):
            self._answer(*answer)
        else:
            super().do_GET()

    def _answer(self, status, content):
        self.send_response(status)
        if status == 301:
            self.send_header("Location", content)
            content = b""
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(content)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A path with an ending in `lost` gets no answer, and one in `held` waits for `release`.

    `quirk` may answer a path in the host's place, with a status and a page or the target of a redirect.
    """

    request_queue_size = 64
    lost = held = ()

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.asked, self.release = folder, [], threading.Event()
        self.quirk, self.headers = lambda _path: None, {}
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.02]).start()

    def stop(self):
        self.release.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, *_):
        """A browser may hang up."""
