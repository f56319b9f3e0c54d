"""Prints an input for hex-lights: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 100, "large": 1600}[size]
    rows, cols = side or rng.randint(1, 8), side or rng.randint(1, 8)
    built = 0.4 if side else rng.uniform(0.3, 0.8)
    print(cols, rows)
    for _ in range(rows):
        print(" ".join(rng.choices("10", [built, 1 - built], k=cols)))


if __name__ == "__main__":
    main()
