"""Prints an input for bomber-man: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows = 500 if large else rng.randint(1, 12)
    cols = 500 if large else rng.randint(1, 12)
    seconds = 301 if large else rng.choice([1, 2, 3, 5, rng.randint(1, 40), rng.randrange(7, 41, 2)])
    density = 0.12 if large else rng.choice([0.05, 0.15, 0.4])
    print(rows, cols, seconds)
    for _ in range(rows):
        print("".join("O" if rng.random() < density else "." for _ in range(cols)))


if __name__ == "__main__":
    main()
