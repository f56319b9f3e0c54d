"""Prints an input for quake-design: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = 2500 if size == "large" else 1000
    rows, cols = (rng.randint(2, 9), rng.randint(2, 9)) if size == "small" else (side, side)
    town = [rng.choices("*#.|", [12, 5, 2, 1], k=cols) for _ in range(rows)]
    town[rng.randrange(rows)][rng.randrange(cols)] = "@"
    print(rows, cols)
    for row in town:
        print("".join(row))


if __name__ == "__main__":
    main()
