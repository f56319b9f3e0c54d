"""Prints an input for commute-routes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    low, high = (80, 100) if large else (2, 20)
    for _ in range(600 if large else 5):
        print(rng.randint(low, high), rng.randint(low, high))
    print(0, 0)


if __name__ == "__main__":
    main()
