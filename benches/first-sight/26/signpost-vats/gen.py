"""Prints an input for signpost-vats: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 1500 if large else rng.randint(1, 8)
    print(side)
    for _ in range(side):
        print("".join(rng.choices("RD", k=side)), rng.randint(1, 500))
    print(*(rng.randint(1, 500) for _ in range(side)))
    flips = 10000 if large else rng.randint(1, 12)
    print(flips)
    for _ in range(flips):
        print(rng.randint(1, side), rng.randint(1, side))


if __name__ == "__main__":
    main()
