"""Prints an input for dragon-parts: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    parts, queries = {
        "small": (rng.randint(2, 8), rng.randint(1, 30)),
        "max": (1_000_000, 200_000),
        "large": (1_000_000, 1_500_000),
    }[size]
    print(parts, queries)
    for _ in range(queries):
        print(f"1 {rng.choice('RLUD')}" if rng.random() < 0.5 else f"2 {rng.randint(1, parts)}")


if __name__ == "__main__":
    main()
