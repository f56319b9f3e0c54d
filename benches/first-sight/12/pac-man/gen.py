"""Prints an input for pac-man: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    monsters = 1000 if large else rng.randint(1, 10)
    turns = 17 if large else rng.randint(1, 14)
    print(monsters, turns)
    print(rng.randint(1, 4), rng.randint(1, 4))
    for _ in range(monsters):
        print(rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 8))


if __name__ == "__main__":
    main()
