#!/usr/bin/env python3
"""Compares the length of each bundled rule file with that of a plain Python solution.

Both are cut up alike: a token is a word, a number, a quoted text, a sign of two or three characters such as `+=`, or
any other character but a space. Comments and `limits` blocks do not count.
"""

import argparse
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOKEN = re.compile(
    r'''#.*|"""[\s\S]*?"""|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\w+|(?:<<|>>|//|\*\*|[-+*/%&|^=!<>])=?|\.\.|\S'''
)
LIMITS = re.compile(r"^limits \{(?:.*\}$|[\s\S]*?^\})", re.MULTILINE)


def count_tokens(text: str) -> int:
    return sum(not token.startswith("#") for token in TOKEN.findall(text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path, help="a folder with NAME/plain.py for each problem")
    problems: Path = parser.parse_args().problems
    ours, theirs = 0, 0
    for rules in sorted((ROOT / "rules").rglob("*.rules"), key=lambda path: path.stem):
        plain = problems / rules.stem / "plain.py"
        if plain.exists():
            own, other = count_tokens(LIMITS.sub("", rules.read_text())), count_tokens(plain.read_text())
            ours, theirs = ours + own, theirs + other
            print(f"{rules.stem:18}{own:6}{other:6}{own / other:6.0%}")
    print(f"{'all':18}{ours:6}{theirs:6}{ours / theirs:7.1%}")


if __name__ == "__main__":
    main()
