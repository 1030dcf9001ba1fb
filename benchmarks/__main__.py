"""Run every benchmark, or those named, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

RUNNABLE = 'if __name__ == "__main__":'


def main() -> None:
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    for name in sys.argv[1:] or [file.stem for file in files if RUNNABLE in file.read_text(encoding="utf-8")]:
        print(f"\n== {name}", flush=True)
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)


if __name__ == "__main__":
    main()
