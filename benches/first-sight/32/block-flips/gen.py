"""Prints an input for block-flips: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    power = rng.randint(1, 3) if size == "small" else 7
    operations = {"small": rng.randint(1, 8), "max": 1000, "large": 3000}[size]
    print(power, operations)
    for _ in range(2**power):
        print(*(rng.randint(-999, 999) for _ in range(2**power)))
    for _ in range(operations):
        print(rng.randint(1, 8), rng.randrange(power))


if __name__ == "__main__":
    main()
