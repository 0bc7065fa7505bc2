"""Whether the model that a response names is the one that was asked for.

Servers add dates, paths, vendors and quantisations to a name. What is left when those are taken away must be
the same: words, version and size. In doubt two names differ, since `served_as` can say otherwise.
"""

import re
from functools import lru_cache
from typing import NamedTuple

PATH_SEPARATOR = re.compile(r"[/\\]|--")  # two dashes in Hugging Face's cache
PACKAGING = re.compile(
    r"\.(?:gguf|safetensors|bin)$|-\d{5}-of-\d{5}|-v\d+:\d+$|:(?:\d|latest|free|nitro|floor|exacto)$"
    r"|(?<![a-z\d])(?:[it]?q\d(?:_[01kpsmlxn]+)*|(?:b?f|fp|mxfp|nvfp|int)(?:4|8|16|32)|\d+bit|[\da-f]{32,})"
    r"(?![a-z\d])|sha256"
)
# 2026-03-05, 20260305, 03-2026, 03-05, 0305 or 2603, and Google's 001.
SNAPSHOT = re.compile(
    r"(?<=[-_@:])(?:20\d\d-?[01]\d-?[0-3]\d|[01]\d-20\d\d|[01]\d-[0-3]\d|[01]\d[0-3]\d|2\d[01]\d|00\d)(?![a-z\d])"
)
PART = re.compile(r"(?P<size>\d+(?:\.\d+)?[bm])(?![a-z])|(?P<number>\d+)|(?P<word>[^\W\d_]+|\+)")
PLAIN_WORDS = set(
    "latest preview instruct it v model models snapshots blobs gguf ggml hf mlx awq gptq ud "
    "ai anthropic google huggingfacetb ibm meta microsoft mistralai nvidia openai "
    "us eu global".split()  # Bedrock's regions
)


class ModelName(NamedTuple):
    words: set[str]
    version: list[str]
    sizes: list[str]
    snapshot: str


@lru_cache(maxsize=1024)
def is_same_model(asked: str, served: str) -> bool:
    wanted, got = _parsed(asked), _parsed(served)
    if got is None:
        return True  # a name such as model.gguf tells nothing
    if wanted is None:
        return asked.lower() == PATH_SEPARATOR.split(served.lower())[-1]
    any_version = asked.lower().endswith("-latest") and not wanted.version
    return (
        (wanted.words, wanted.sizes) == (got.words, got.sizes)
        and (any_version or wanted.version == got.version)
        and (wanted.snapshot.endswith(got.snapshot) or got.snapshot.endswith(wanted.snapshot))
    )


def _parsed(name: str) -> ModelName | None:
    """Of a path, the last part that names anything."""
    for packaged in reversed(PATH_SEPARATOR.split(name.lower())):
        segment = PACKAGING.sub("", packaged)
        parts = list(PART.finditer(SNAPSHOT.sub("", segment)))
        words = {part["word"] for part in parts if part["word"]} - PLAIN_WORDS
        version = [part["number"] for part in parts if part["number"]]
        if len(version) > 1 and version[-1] == "0":
            version.pop()
        sizes = [part["size"] for part in parts if part["size"]]
        if words or version or sizes:
            return ModelName(words, version, sizes, "".join(SNAPSHOT.findall(segment)).replace("-", ""))
    return None
