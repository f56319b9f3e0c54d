"""Prints an input for hanging-bricks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 200, "large": 1100}[size]
    rows, cols = side or rng.randint(1, 7), side or rng.randint(1, 7)
    hits = {"small": rng.randint(1, rows * cols), "max": 40_000, "large": 500_000}[size]
    print(rows, cols, hits)
    for _ in range(rows):
        print(" ".join(rng.choices("10", [0.85, 0.15], k=cols)))
    for place in rng.sample(range(rows * cols), hits):
        print(*divmod(place, cols))


if __name__ == "__main__":
    main()
