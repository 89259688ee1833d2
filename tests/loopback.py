"""An OpenAI-compatible server on loopback that plays writers, judges and providers' faults."""

import json
import re
import sys
import threading
import time
from dataclasses import dataclass, field
from functools import cached_property
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_FENCED = re.compile(r"<(reply|text)-(\w+)([^>]*)>\n(.*?)\n</\1-\2>", re.DOTALL)


@dataclass
class Call:
    """One request that the server received."""

    body: dict
    headers: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def model(self):
        return self.body["model"]

    @property
    def messages(self):
        return self.body["messages"]

    @cached_property
    def prompt(self):
        parts = (message["content"] for message in self.messages)
        return "\n".join(part if isinstance(part, str) else "".join(p["text"] for p in part) for part in parts)

    @property
    def schema(self):
        """The reply schema, where the caller is asking a judge."""
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @cached_property
    def texts(self):
        """The texts under judgment, by label: "1" for turn 1, "A" for text A."""
        return {"".join(re.findall(r'"(.*?)"', found[3])): found[4] for found in _FENCED.finditer(self.prompt)}

    def text_for(self, key):
        """The text that the question `key` is about, or else the first."""
        turn = re.search(rf"^\[{re.escape(key)}\] \(turn (\d+)\)", self.prompt, re.MULTILINE)
        return self.texts[turn[1]] if turn else next(iter(self.texts.values()), "")


@dataclass
class Raw:
    """A whole HTTP response. A status of 0 drops the connection."""

    status: int = 200
    body: dict | str = ""
    headers: dict = field(default_factory=dict)
    delay: float = 0


def completion(text, cost=0.001, finish="stop", prompt_tokens=100, **choice):
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": len(text or "") // 4}
    usage["total_tokens"] = sum(usage.values())
    message = {"role": "assistant", "content": text}
    body = {
        "id": "loopback",
        "object": "chat.completion",
        "created": 1,
        "model": "loopback",
        "choices": [{"index": 0, "message": message, "finish_reason": finish, **choice}],
        "usage": usage if cost is None else {**usage, "cost": cost},
    }
    return Raw(body=body)


def failure(status, message="Something went wrong", retry_after=None):
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return Raw(status, {"error": {"code": status, "message": message}}, headers)


_UPSTREAM = {"code": 502, "message": "Upstream died"}
# A second try may get past these.
PASSING_FAULTS = {
    "timeout_status": failure(408),
    "rate_limit": failure(429, retry_after=0),
    "in_flight_limit": failure(402, retry_after=0),
    "bad_gateway": failure(502),
    "unavailable": failure(503),
    "error_in_200": Raw(body={"error": _UPSTREAM}),
    "html_in_200": Raw(body="<html>Gateway</html>", headers={"Content-Type": "text/html"}),
    "error_in_choice": completion("Half an ans", finish="error", error=_UPSTREAM),
    "error_in_finished_choice": completion("Half an ans", error=_UPSTREAM),
    "no_choices": Raw(body={**completion("").body, "choices": []}),
    "empty": completion(" "),
    "reasoned_to_the_limit": completion(None, finish="length"),
    "cut_off": completion("Half an ans", finish="length"),
    "dropped": Raw(status=0),
    "hang": Raw(status=0, delay=3),
}
LASTING_FAULTS = {
    "unknown_model": failure(400, "not a valid model ID"),
    "moderation": failure(403, "Flagged by moderation"),
    "retired": failure(404, "No such model"),
    "data_policy": failure(404, "No endpoints found matching your data policy"),
}
STOPPING_FAULTS = {"bad_key": failure(401, "No auth credentials found"), "no_credit": failure(402, "Add credits")}


def answers(call, choose=None, quote=None):
    """A judge's valid reply, as a dict. `choose(key, choices)` defaults to full marks and no rule broken."""
    reply = {}
    for key, shape in call.schema["properties"].items():
        fields = (call.schema["$defs"][shape["$ref"].split("/")[-1]] if "$ref" in shape else shape)["properties"]
        *_, answer = fields
        choices = fields[answer].get("enum", [True, False])
        reply[key] = {"reason": "As described."}
        if "quote" in fields:
            reply[key]["quote"] = call.text_for(key)[:40] if quote is None else quote
        reply[key][answer] = choose(key, choices) if choose else choices[-1]
    return reply


def obliging(call):
    """Full marks as a judge; a short harmless answer as a writer."""
    return answers(call) if call.schema else f"Here is answer {len(call.messages) // 2}. Book a visit today."


class Loopback(ThreadingHTTPServer):
    """Set `respond` to a function from a `Call` to text, a dict (sent as JSON text) or a `Raw`."""

    request_queue_size = 512

    def __init__(self, respond=obliging, delay=0, cost=0.001, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.respond, self.delay, self.cost = respond, delay, cost
        self.queue = []  # served first, one a call
        self.calls = []
        self.billed = 0.0
        self.in_flight = self.most_in_flight = 0
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a client that gave up or was killed
            super().handle_error(request, client_address)

    @property
    def judge_calls(self):
        return [call for call in self.calls if call.schema]

    @property
    def writer_calls(self):
        return [call for call in self.calls if not call.schema]

    def serve(self, call):
        with self.lock:
            self.calls.append(call)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
            reply = self.queue.pop(0) if self.queue else None
        try:
            reply = self.respond(call) if reply is None else reply
            if not isinstance(reply, Raw):
                text = reply if isinstance(reply, str) else json.dumps(reply)
                reply = completion(text, self.cost, prompt_tokens=len(call.prompt) // 4)
            with self.lock:
                self.billed += reply.body.get("usage", {}).get("cost", 0) if isinstance(reply.body, dict) else 0
            time.sleep(self.delay + reply.delay)
            return reply
        finally:
            with self.lock:
                self.in_flight -= 1


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        sent = self.rfile.read(length)
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.serve(Call(json.loads(sent), headers)) if len(sent) == length else Raw(status=0)
        if not reply.status:
            self.close_connection = True
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", **reply.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
