"""Prints an input for smoothing-winds: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side, winds, top = {"small": (0, rng.randint(0, 4), 99), "max": (100, 100, 999), "large": (500, 1500, 99_999)}[size]
    rows, cols = side or rng.randint(2, 7), side or rng.randint(2, 7)
    print(rows, cols, winds)
    for _ in range(rows):
        print(*(rng.randint(0, top) for _ in range(cols)))
    for _ in range(winds):
        r1, r2 = sorted(rng.sample(range(1, rows + 1), 2))
        c1, c2 = sorted(rng.sample(range(1, cols + 1), 2))
        print(r1, c1, r2, c2)


if __name__ == "__main__":
    main()
