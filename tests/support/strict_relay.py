"""A small Nostr relay on loopback with the habits of public ones. It checks no signature, and replaces no event."""

import contextlib
import json
import threading

from websockets.sync.server import serve


def matches(event: dict, wanted: dict) -> bool:
    tags = {(f"#{tag[0]}", tag[1]) for tag in event["tags"] if tag[1:]}
    fields = {"ids": "id", "kinds": "kind", "authors": "pubkey"}
    return (
        all(event[field] in wanted[key] for key, field in fields.items() if key in wanted)
        and all(any((key, value) in tags for value in values) for key, values in wanted.items() if key[0] == "#")
        and wanted.get("since", 0) <= event["created_at"] <= wanted.get("until", 2**62)
    )


class StrictRelay:
    """`refusal` answers every write. With `forgets`, a write is accepted and dropped."""

    def __init__(self, refusal: str = "", forgets: bool = False, private_kinds: tuple = (78, 30078)) -> None:
        self.refusal, self.forgets, self.private_kinds = refusal, forgets, private_kinds
        self.events, self.lines, self.writes, self.connections = [], {}, 0, 0
        server = serve(self.talk, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        self.stop = server.shutdown
        threading.Thread(target=server.serve_forever, daemon=True).start()

    def __enter__(self) -> "StrictRelay":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def talk(self, line) -> None:
        self.connections += 1
        asked = self.lines[line] = {}
        with contextlib.suppress(Exception):
            for frame in line:
                verb, subject, *filters = json.loads(frame)
                if verb == "EVENT":
                    self.take(line, subject)
                elif verb == "CLOSE":
                    asked.pop(subject, None)
                elif verb != "REQ" or asked.get(subject) == filters:
                    continue  # nostr-rs-relay and nostream do not answer a repeated request.
                elif subject not in asked and len(asked) >= 10:
                    line.send(json.dumps(["NOTICE", "Subscription rejected: Too many subscriptions"]))
                else:
                    asked[subject] = filters
                    for wanted in filters:
                        found = sorted((e for e in self.events if matches(e, wanted)), key=lambda e: -e["created_at"])
                        for event in found[: wanted.get("limit", 500)]:
                            line.send(json.dumps(["EVENT", subject, event]))
                    line.send(json.dumps(["EOSE", subject]))
        del self.lines[line]

    def take(self, line, event: dict) -> None:
        self.writes += 1
        refusal = self.refusal or ("auth-required: a private kind" if event["kind"] in self.private_kinds else "")
        line.send(json.dumps(["OK", event["id"], not refusal, refusal]))
        if refusal or self.forgets:
            return
        if not 20000 <= event["kind"] < 30000:
            self.events.append(event)
        for other, asked in list(self.lines.items()):
            for name, filters in list(asked.items()):
                if any(matches(event, wanted) for wanted in filters):
                    with contextlib.suppress(Exception):
                        other.send(json.dumps(["EVENT", name, event]))
