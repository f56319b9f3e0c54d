"""Prints an input for merging-marbles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 500 if large else rng.randint(2, 8)
    marbles = 50_000 if large else rng.randint(1, side * side)
    print(side, marbles, 15_000 if large else rng.randint(1, 20))
    for place in rng.sample(range(side * side), marbles):
        print(place // side + 1, place % side + 1, rng.choice("UDLR"), rng.randint(1, 100))


if __name__ == "__main__":
    main()
