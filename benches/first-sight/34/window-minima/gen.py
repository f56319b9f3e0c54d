"""Prints an input for window-minima: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 3000, "large": 2400}[size]
    rows, cols = side or rng.randint(1, 8), side or rng.randint(1, 8)
    z = rng.randint(9 * 10**8, 10**9) if side else rng.randint(1, 100)
    print(rows, cols, rng.randint(1, min(rows, 200)), rng.randint(1, min(cols, 200)))
    print(rng.randrange(z), rng.randrange(z), rng.randrange(z), z)


if __name__ == "__main__":
    main()
