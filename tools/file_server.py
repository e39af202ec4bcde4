"""Python's own file server, on loopback and with no log: `python -m tools.file_server DIR PORT`."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its files at once

    def handle_error(self, request: object, client_address: object) -> None:
        """A page that is left hangs up."""


if __name__ == "__main__":
    folder, port = sys.argv[1:]
    FileServer(("127.0.0.1", int(port)), partial(QuietFiles, directory=folder)).serve_forever()
