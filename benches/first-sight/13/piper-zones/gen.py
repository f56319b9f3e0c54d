"""Prints an input for piper-zones: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 2500 if large else rng.randint(1, 12)
    m = 2500 if large else rng.randint(2, 12)
    print(n, m)
    for r in range(n):
        upright = "U" * (r > 0) + "D" * (r < n - 1)
        print("".join(rng.choice(upright + "L" * (c > 0) + "R" * (c < m - 1)) for c in range(m)))


if __name__ == "__main__":
    main()
