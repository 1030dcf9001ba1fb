"""The installed `comisario` command.

The packages are installed inside `comisario/`, because names such as `rules` belong to other projects. Putting that
folder on the path lets them import each other just as they do in a checkout.
"""

import sys
from pathlib import Path


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parent))
    import bot

    bot.main()


if __name__ == "__main__":
    main()
