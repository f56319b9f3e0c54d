"""Prints a random starting slice of cubes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 32 if large else rng.randint(2, 6)
    for _ in range(side):
        print("".join(rng.choices("#.", k=side)))


if __name__ == "__main__":
    main()
