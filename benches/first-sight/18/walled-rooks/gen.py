"""Prints an input for walled-rooks: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(25_000 if large else rng.randint(1, 6)):
        side = 4 if large else rng.randint(1, 4)
        print(side)
        for _ in range(side):
            print("".join(rng.choices(".X", [3, 1], k=side)))
    print(0)


if __name__ == "__main__":
    main()
