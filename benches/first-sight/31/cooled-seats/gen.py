"""Prints an input for cooled-seats: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    small = size == "small"
    side = 2500 if size == "large" else 2000
    rows, cols = (rng.randint(1, 9), rng.randint(1, 9)) if small else (side, side)
    weights = [8, 1, 1, 2, 2] if small else [50_000, 1, 1, 500, 500]
    room = [rng.choices("01234", weights, k=cols) for _ in range(rows)]
    for _ in range(rng.randint(0, 4) if small else 50 if size == "max" else 500):
        room[rng.randrange(rows)][rng.randrange(cols)] = "9"
    print(rows, cols)
    for row in room:
        print(" ".join(row))


if __name__ == "__main__":
    main()
