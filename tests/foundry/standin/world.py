"""The database and socket of a stand-in for Foundry's server, written from its public documentation.

Like the real one, it sends every document and world setting to every browser. It refuses what it does not model.
"""

import itertools
import json
import queue
import re
import threading
from collections import defaultdict
from copy import deepcopy

COLOUR = re.compile(r"#[0-9a-f]{6}")
DRAWING = {
    "x": 0,
    "y": 0,
    "shape": {},
    "sort": 0,
    "locked": False,
    "interface": False,
    "hidden": False,
    "flags": {},
    "fillType": 0,
    "fillColor": "#ffffff",
    "fillAlpha": 0.5,
    "strokeWidth": 8,
    "strokeColor": "#ffffff",
    "text": "",
    "fontSize": 48,
    "textColor": "#ffffff",
}
TOKEN = {
    "name": "",
    "x": 0,
    "y": 0,
    "width": 1,
    "height": 1,
    "hidden": False,
    "actorId": None,
    "texture": {"src": None},
}
MESSAGE = {"content": "", "speaker": {}, "whisper": []}
DEFAULTS = {"Drawing": DRAWING, "Token": TOKEN, "ChatMessage": MESSAGE}
# Fields that v14 adds, and how each version marks a key for deletion.
LEVELS = {"Drawing": {"levels": []}, "Token": {"level": "ground"}}
DELETED = {"operator": "delete"}
PATIENCE_SECONDS = 60


class RefusedError(Exception):
    pass


def insist(truth, otherwise):
    if not truth:
        raise RefusedError(otherwise)


def check_drawing(data):
    shape = data["shape"]
    insist(shape.get("type") in ("r", "e", "p"), "A Drawing's shape is r, e or p.")
    whole = [shape["width"], shape["height"], data["strokeWidth"], data["fontSize"], data["sort"]]
    insist(all(type(number) is int and number >= 0 for number in whole), "A Drawing's sizes are whole numbers.")
    insist(8 <= data["fontSize"] <= 256, "A font size is from 8 to 256.")
    insist(all(COLOUR.fullmatch(data[key]) for key in data if key.endswith("Color")), "That is no colour.")
    insist(shape["type"] != "p" or len(shape["points"]) >= 4, "A polygon needs two points.")
    visible = data["text"] or (data["fillType"] and data["fillAlpha"]) or data["strokeWidth"]
    insist(visible, "A Drawing must have visible text, fill or line.")


def faults_in_fog(drawings):
    """With token vision, fog hides any Drawing that is not of the interface. One that is lies over the tokens."""
    hidden = [item for item, one in drawings.items() if one["text"] and not one["interface"]]
    solid = [item for item, one in drawings.items() if one["interface"] and one["fillType"]]
    return hidden + [item for item in solid if not item[2:].startswith("token ")]


class World:
    def __init__(self, version, system, users, documents):
        self.version, self.system, self.users = version, system, users
        self.documents, self.settings = {}, {}
        self.tabs = {}  # each one's user and outbox
        self.received = defaultdict(list)  # all that was ever sent to each user
        self.refusals = []
        self.honours_recipients = True
        self.changed = threading.Condition()
        self._ids = (f"made{number:012}" for number in itertools.count())
        for kind, parent, data in documents:
            self.add(kind, parent, data)

    def add(self, kind, parent, data):
        blank = DEFAULTS.get(kind, {}) | (LEVELS.get(kind, {}) if self.version >= 14 else {})
        source = {"_id": next(self._ids), **deepcopy(blank), **data}
        self._check(kind, source)
        self.documents[source["_id"]] = {"kind": kind, "parent": parent, "source": source}
        return self.documents[source["_id"]]

    def every(self, kind):
        with self.changed:
            return deepcopy([one["source"] for one in self.documents.values() if one["kind"] == kind])

    def alter(self, id, **change):
        """As if a GM had, elsewhere."""
        self.ask(None, "gm", {"do": "update", "id": 0, "kind": "Scene", "entries": [{"_id": id, **change}]})

    def until(self, done):
        with self.changed:
            assert self.changed.wait_for(done, PATIENCE_SECONDS), f"It never happened. Refusals: {self.refusals}"

    def join(self, tab, user):
        with self.changed:
            self._send({"is": "presence", "user": user, "active": True})
            self.tabs[tab] = user, queue.SimpleQueue()
            users = [one | {"active": self._is_here(one["_id"])} for one in self.users]
            world = {"users": users, "documents": list(self.documents.values()), "settings": self.settings}
            self._send({"is": "world", "user": user, "version": self.version, "system": self.system, **world}, [tab])
            return self.tabs[tab][1]

    def leave(self, tab):
        with self.changed:
            user, _ = self.tabs.pop(tab)
            if not self._is_here(user):
                self._send({"is": "presence", "user": user, "active": False})
            self.changed.notify_all()

    def ask(self, tab, user, request):
        """`user` comes from the session's cookie, never from the request."""
        with self.changed:
            try:
                if request["do"] == "emit":
                    self._relay(tab, user, request)
                else:
                    self._send({**request, **self._write(user, request), "is": "done", "tab": tab})
            except RefusedError as refusal:
                self.refusals.append(str(refusal))
                self._send({"is": "refused", "id": request["id"], "cause": str(refusal)}, [tab])
            self.changed.notify_all()

    def _is_here(self, user):
        return any(there == user for there, _ in self.tabs.values())

    def _send(self, message, tabs=None):
        text = json.dumps(message)
        for tab in self.tabs if tabs is None else (tab for tab in tabs if tab in self.tabs):
            user, outbox = self.tabs[tab]
            self.received[user].append(text)
            outbox.put(text)

    def _relay(self, sender, user, request):
        to = request.get("recipients") if self.honours_recipients else None
        tabs = [tab for tab, (there, _) in self.tabs.items() if (tab != sender if to is None else there in to)]
        self._send({"is": "socket", "channel": request["channel"], "data": request.get("data"), "sender": user}, tabs)

    def _write(self, user, request):
        is_gm = any(one["_id"] == user and one["role"] >= 3 for one in self.users)
        if request["do"] == "set":
            insist(is_gm, "A player may not change a world setting.")
            self.settings[request["key"]] = request["value"]
            return {}
        kind, entries = request["kind"], request["entries"]
        insist(kind != "Actor", "Actors must never be written.")
        insist(is_gm or (kind, request["do"]) in (("Token", "update"), ("ChatMessage", "create")), "Not allowed.")
        if request["do"] == "create":
            return {"documents": [self.add(kind, request["parent"], data) for data in entries]}
        insist(all(data["_id"] in self.documents for data in entries), f"That {kind} does not exist.")
        if request["do"] == "delete":
            return {"documents": [self.documents.pop(data["_id"]) for data in entries]}
        return {"documents": list(filter(None, map(self._update, entries)))}

    def _update(self, change):
        """One that changes nothing is not announced."""
        document = self.documents[change["_id"]]
        source = self._merged(deepcopy(document["source"]), change)
        self._check(document["kind"], source)
        if source == document["source"]:
            return None
        document["source"] = source
        return document

    def _merged(self, data, change):
        for path, value in change.items():
            key, _, rest = path.partition(".")
            if rest or (isinstance(value, dict) and value != DELETED):
                inner = data[key] if isinstance(data.get(key), dict) else {}
                data[key] = self._merged(inner, {rest: value} if rest else value)
            elif key.startswith("-=") or value == DELETED:
                insist(key.startswith("-=") == (self.version < 14), "That is the other version's way to delete.")
                data.pop(key.removeprefix("-="), None)
            else:
                data[key] = value
        return data

    def _check(self, kind, source):
        if kind in DEFAULTS:
            unknown = set(source) - {"_id", *DEFAULTS[kind], *(LEVELS.get(kind, ()) if self.version >= 14 else ())}
            insist(not unknown, f"The stand-in does not model {unknown} of a {kind}.")
        if kind == "Token":
            insist(type(source["x"]) is int and type(source["y"]) is int, "A token stands on whole pixels.")
        if kind == "Drawing":
            check_drawing(source)
