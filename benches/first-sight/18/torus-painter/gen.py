"""Prints an input for torus-painter: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    if large:
        print(rng.randint(400, 500), rng.randint(400, 500), 20_000_000)
    else:
        print(rng.randint(1, 12), rng.randint(1, 12), rng.randint(1, 1000))


if __name__ == "__main__":
    main()
