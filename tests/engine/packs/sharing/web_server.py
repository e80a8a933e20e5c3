"""Serves the working folder on loopback, and prints its port.

With a certificate and a key as arguments, it speaks only TLS 1.3. As a proxy it contacts nobody: it answers a request
for a URL below /behind-proxy from the same folder.
"""

import http.server
import ssl
import sys


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("http://"):
            self.path = self.path.partition("/behind-proxy")[2]
        if self.path.startswith("/private"):
            self.send_error(401)
        else:
            super().do_GET()


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
if len(sys.argv) > 1:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.load_cert_chain(*sys.argv[1:])
    server.socket = context.wrap_socket(server.socket, server_side=True)
print(server.server_port, flush=True)
server.serve_forever()
