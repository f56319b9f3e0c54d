"""Prints an input for cover-walks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 8, "max": 1, "large": 6000}[size]
    print(cases)
    for _ in range(cases):
        m, n = (rng.randint(1, 4), rng.randint(2, 5)) if size == "small" else (4, 5)
        walls = 0 if size == "max" else min(m * n - 2, rng.randint(0, 2))
        squares = [1, 2] + [-1] * walls + [0] * (m * n - 2 - walls)
        rng.shuffle(squares)
        print(m, n)
        for r in range(m):
            print(*squares[r * n : (r + 1) * n])


if __name__ == "__main__":
    main()
