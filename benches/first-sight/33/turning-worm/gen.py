"""Prints an input for turning-worm: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 30, "max": 1000, "large": 150_000}[size]
    bends = {"N": "EW", "S": "EW", "E": "NS", "W": "NS"}
    for _ in range(cases):
        length = rng.randint(1, 99) if size == "small" else 99
        longest = rng.choice([5, 10, 20])
        way = "E"
        orders = way * rng.randint(0, longest)
        while len(orders) < length:
            way = rng.choice(bends[way])
            orders += way * rng.randint(2, longest)
        print(length)
        print(orders[:length])
    print(0)


if __name__ == "__main__":
    main()
