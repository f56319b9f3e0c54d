"""Prints an input for tree-spray: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 60 if large else rng.randint(5, 12)
    years = 1000 if large else rng.randint(1, 40)
    spread, lasts = (10, 5) if large else (rng.randint(1, 8), rng.randint(1, 10))
    most = 100 if large else rng.choice([2, 10, 100])
    print(n, years, spread, lasts)
    for _ in range(n):
        print(*(rng.choices([-1, 0, rng.randint(1, most)], [1, 6, 3])[0] for _ in range(n)))


if __name__ == "__main__":
    main()
