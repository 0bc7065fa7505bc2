"""Setting aside what is not said to the reader: thinking, a chat template's tokens, and typesetting."""

import re

THINKING = r"(?:\w+:)?(?:think|thinking|thought|reasoning|analysis|scratchpad)"
# Tags, then the channels of Gemma and of gpt-oss, whose tokens some servers strip down to their words.
THINKING_OPENS = re.compile(
    rf"<{THINKING}>|\[think\]|◁think▷|<\|begin_of_thought\|>"
    r"|<\|channel>thought|<\|channel\|>analysis|(?-i:\Aanalysis(?=[A-Z]))",
    re.IGNORECASE,
)
THINKING_CLOSES = re.compile(
    rf"</{THINKING}>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<channel\|>|<\|channel\|>final|assistantfinal",
    re.IGNORECASE,
)
# A model that is not stopped goes on to write the user's next turn too.
NEXT_TURN = re.compile(r"<\|user\|>|(?:<\|im_start\|>|<start_of_turn>)user|\[INST\]")
TOKEN = re.compile(
    r"(?:<\|(?:start|im_start|start_header_id)\|>|<start_of_turn>)(?:assistant|model)"
    r"|<\|constrain\|>\w*|<[|｜][\w▁]{1,30}[|｜]>|</?(?:s|answer|end_of_turn)>"
)
FENCE = re.compile(r"```(?:json\b|(?:text|txt|plaintext|markdown)(?=\s))?", re.IGNORECASE)
LATEX_COMMAND = re.compile(r"\\(?:boxed|text|textbf|mathrm)\{([^{}]*)\}")
LATEX_DELIMITER = re.compile(r"\\[\[\]()]|\$(?=\\)|(?<=\})\$|\$\$")


def without_thinking(text: str) -> str:
    """A template may have opened the block, and a token cap may have left it unclosed."""
    said = []
    *closed, last = THINKING_CLOSES.split(text)
    for part in closed:
        before, *thinking = THINKING_OPENS.split(part, maxsplit=1)
        said.append(before if thinking else "")
    return "\n".join([*said, THINKING_OPENS.split(last, maxsplit=1)[0]]).strip("\ufeff")


def has_thinking(text: str) -> bool:
    """A block that is empty does not count: templates write one when thinking is off."""
    *closed, last = THINKING_CLOSES.split(text)
    blocks = [THINKING_OPENS.split(part, maxsplit=1)[-1] for part in closed] + THINKING_OPENS.split(last)[1:]
    return any(TOKEN.sub("", block).strip() for block in blocks)


def without_markup(text: str) -> str:
    own_turn = NEXT_TURN.split(without_thinking(text), maxsplit=1)[0]
    said = LATEX_DELIMITER.sub("", FENCE.sub("", TOKEN.sub("\n", own_turn)))
    # Twice, for \boxed{\text{Yes}}.
    return LATEX_COMMAND.sub(r"\1", LATEX_COMMAND.sub(r"\1", said)).strip()
