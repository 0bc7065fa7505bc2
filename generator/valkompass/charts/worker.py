"""The drawing process: a request in and a picture out, until its parent closes the pipe or is gone."""

import os
import pickle
import sys

import vl_convert


def draw(kind: str, source: str) -> str | bytes | ValueError:
    try:
        if kind == "png":
            return vl_convert.svg_to_png(source)
        return vl_convert.vegalite_to_svg(source, allowed_base_urls=[])
    except ValueError as error:
        return error


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # Vega's own messages must not mix with the replies
        draw("svg", '{"data": {"values": [{}]}, "mark": "point"}')  # starts the JavaScript engine
        while True:  # until the end of the input raises
            pickle.dump(draw(*pickle.load(sys.stdin.buffer)), replies)
            replies.flush()
