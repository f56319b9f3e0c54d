"""Prints a random floor of mirrors and splitters: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (140, 140) if large else (rng.randint(1, 12), rng.randint(1, 12))
    density = 0.1 if large else 0.3
    for _ in range(rows):
        print("".join(rng.choice("/\\|-") if rng.random() < density else "." for _ in range(cols)))


if __name__ == "__main__":
    main()
