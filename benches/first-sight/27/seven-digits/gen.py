"""Prints an input for seven-digits: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    cases = {"small": 3, "max": 10, "large": 400}[sys.argv[2]]
    print(cases)
    for _ in range(cases):
        digits = rng.sample(range(10), rng.randint(1, 10))
        for _ in range(4):
            print(*rng.choices(digits, k=4))


if __name__ == "__main__":
    main()
