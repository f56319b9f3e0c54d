"""Prints an input for catan-spiral: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    questions, top = {"small": (10, rng.randint(1, 200)), "max": (200, 10_000), "large": (200, 8_000_000)}[size]
    print(questions)
    for _ in range(questions - 1):
        print(rng.randint(1, top))
    print(top)


if __name__ == "__main__":
    main()
