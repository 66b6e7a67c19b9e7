"""A bot for any of Parlour's games: python example_bot.py HOST:PORT CODE"""

import json
import random
import sys

from websockets.sync.client import connect


def choose(view, options):
    """Put your strategy here. `view` is all that your seat may know."""
    return random.choice(options)


def play(address, code):
    with connect(f"ws://{address}", proxy=None, max_size=None) as host:
        host.send(json.dumps({"type": "hello", "protocol": 1, "code": code, "name": "Example"}))
        for message in map(json.loads, host):
            match message["type"]:
                case "frame":
                    view = message["view"]
                case "turn" if message["options"]:
                    action = choose(view, message["options"])
                    act = {"type": "act", "number": message["number"], "action": action}
                    host.send(json.dumps(act))
                case "over":
                    print(message["result"]["reason"])
                    return
                case "bye":
                    sys.exit(message["reason"])


play(*sys.argv[1:])
