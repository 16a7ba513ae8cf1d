"""Takes vLLM's command line and serves just enough for its life cycle to be tested."""

import json
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send({"data": [{"id": "model"}]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if body["prompt"] == "crash":
            print("RuntimeError: the GPU fell over", flush=True)
            os._exit(1)
        facts = {"pids": [os.getpid(), worker.pid], "argv": sys.argv, "key": os.environ["VLLM_API_KEY"]}
        text = "zq7" if "structured_outputs" in body else json.dumps(facts)
        self.send({"choices": [{"text": text, "finish_reason": "stop"}]})

    def send(self, reply):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


def flag(name):
    return sys.argv[sys.argv.index(name) + 1]


if __name__ == "__main__":
    if "--block-size" in sys.argv and flag("--block-size") == "7":
        sys.exit("ValueError: unsupported block size\n" + "  shutting down\n" * 9)
    worker = subprocess.Popen(["sleep", "120"])
    HTTPServer(("127.0.0.1", int(flag("--port"))), Handler).serve_forever()
