"""Prints an input for word-search: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    h, w = (3000, 3000) if large else (rng.randint(1, 25), rng.randint(1, 25))
    for _ in range(h):
        print("".join(rng.choices("XMAS", k=w)))


if __name__ == "__main__":
    main()
