"""Prints an input for crowded-marbles: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": rng.randint(2, 5), "max": 50, "large": 150}[size]
    marbles, seconds, room, fastest = {
        "small": (rng.randint(1, side * side), rng.randint(1, 12), rng.randint(1, 3), 5),
        "max": (side * side, 100, 3, 1000),
        "large": (side * side, 600, 4, 1000),
    }[size]
    print(side, marbles, seconds, room)
    for place in rng.sample(range(side * side), marbles):
        print(place // side + 1, place % side + 1, rng.choice("UDLR"), rng.randint(1, fastest))


if __name__ == "__main__":
    main()
