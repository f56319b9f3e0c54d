"""Prints an input for paper-rolls: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    h, w = (700, 700) if large else (rng.randint(1, 20), rng.randint(1, 20))
    rolls = 0.65 if large else rng.choice([0.4, 0.65, 0.8, 0.95])
    for _ in range(h):
        print("".join("@" if rng.random() < rolls else "." for _ in range(w)))


if __name__ == "__main__":
    main()
