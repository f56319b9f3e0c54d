"""Prints an input for comfortable-cows: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 1001 if large else rng.randint(3, 12)
    cows = 800_000 if large else rng.randint(side, side * side)
    print(cows)
    print("\n".join(f"{i // side} {i % side}" for i in rng.sample(range(side * side), cows)))


if __name__ == "__main__":
    main()
