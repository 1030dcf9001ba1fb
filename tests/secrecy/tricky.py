"""A name that would ping, format and calculate if it were ever taken for more than text."""

import re

TRICKY = "=1+1 @everyone **b**<@1>"

_CODE_BLOCK = re.compile(r"```.*?```", re.DOTALL)
_LIVE = re.compile(r"@everyone|\*\*b\*\*|<@1>")


def let_loose(bodies):
    """The lines of these messages in which Discord would act on it."""
    texts = (_CODE_BLOCK.sub("", body.get("content") or "") for body in bodies)
    return sorted({line for text in texts for line in text.splitlines() if _LIVE.search(line)})
