"""Prints an input for iron-armour: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = 1800 if size == "large" else 1000
    rows, cols = (rng.randint(1, 10), rng.randint(1, 10)) if size == "small" else (side, side)
    magnets = rng.randint(3, 25) if size == "small" else 10
    field = [rng.choices("#.", [magnets, 100 - magnets], k=cols) for _ in range(rows)]
    field[rng.randrange(rows)][rng.randrange(cols)] = "."
    print(rows, cols)
    for row in field:
        print("".join(row))


if __name__ == "__main__":
    main()
