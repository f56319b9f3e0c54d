"""Prints an input for dessert-tour: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 600 if large else 8
    print(cases)
    for _ in range(cases):
        n = 20 if large else rng.randint(4, 8)
        kinds = 100 if large else rng.choice([3, 9, 30])
        print(n)
        for _ in range(n):
            print(*rng.choices(range(1, kinds + 1), k=n))


if __name__ == "__main__":
    main()
