"""Prints an input for spinning-trampolines: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 2000 if large else rng.randint(2, 15)
    holes = 0.15 if large else rng.uniform(0.05, 0.45)
    rows = [rng.choices("T#", weights=[1 - holes, holes], k=2 * (side - r) - 1) for r in range(side)]
    rows[-1][0] = "S"
    rows[0][side - 1 if large else rng.randrange(2 * side - 1)] = "E"
    for r, row in enumerate(rows):
        print("." * r + "".join(row) + "." * r)


if __name__ == "__main__":
    main()
