"""Prints an input for house-visits: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 2_500_000 if large else rng.randint(1, rng.choice([10, 500]))
    weights = [1 if large else rng.randint(1, 3) for _ in range(4)]
    print("".join(rng.choices("^v<>", weights, k=n)))


if __name__ == "__main__":
    main()
