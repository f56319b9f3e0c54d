"""Prints an input for melting-cheese: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (300, 300) if large else (rng.randint(5, 20), rng.randint(5, 20))
    density = 0.8 if large else rng.uniform(0.4, 1)
    print(n, m)
    for r in range(n):
        print(*(int(0 < r < n - 1 and 0 < c < m - 1 and rng.random() < density) for c in range(m)))


if __name__ == "__main__":
    main()
