"""Prints an input for gym-meeting: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (2000, 2000) if large else (rng.randint(3, 10), rng.randint(3, 10))
    top = 100_000 if large else rng.choice([1, 9, 100_000])
    print(height, width)
    for _ in range(height):
        print(" ".join(map(str, rng.choices(range(top + 1), k=width))))


if __name__ == "__main__":
    main()
