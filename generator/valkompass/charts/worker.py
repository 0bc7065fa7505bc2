"""The drawing process: a line of JSON in and a line out, until its parent closes the pipe or is gone."""

import base64
import json
import os
import sys

import vl_convert


def draw(kind: str, source: str) -> str:
    if kind == "png":
        return base64.b64encode(vl_convert.svg_to_png(source)).decode()
    return vl_convert.vegalite_to_svg(source, allowed_base_urls=[])


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "w") as replies:
        os.dup2(2, 1)  # Vega's own messages must not mix with the replies
        draw("svg", '{"data": {"values": [{}]}, "mark": "point"}')  # starts the JavaScript engine
        for line in sys.stdin:
            try:
                reply = {"drawn": draw(*json.loads(line))}
            except ValueError as error:
                reply = {"error": str(error)}
            replies.write(json.dumps(reply) + "\n")
            replies.flush()
