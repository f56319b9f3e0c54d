"""Prints an input for dice-scores: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (1000, 1000) if large else (rng.randint(2, 8), rng.randint(2, 8))
    print(n, m, 15_000_000 if large else rng.randint(1, 200))
    numbers = "123456" if large else "123456789"[: rng.randint(2, 9)]
    for _ in range(n):
        print(" ".join(rng.choices(numbers, k=m)))


if __name__ == "__main__":
    main()
