"""JSON in, JSON out."""

import json


class Bridge:
    def handle(self, request: str) -> str:
        ranges = ["Close", "Short", "Medium", "Long", "Extreme", "Escape"]
        return json.dumps({"labels": [{"text": name, "x": 120 * at, "y": 50} for at, name in enumerate(ranges)]})
