"""Prints an input for jewel-spells: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (3000, 3000) if large else (rng.randint(2, 12), rng.randint(2, 12))
    print(rows, cols)
    for _ in range(rows):
        print("".join(rng.choices("JOI", k=cols)))


if __name__ == "__main__":
    main()
