"""Prints an input for bomb-box: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 8 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = 100 if large else rng.randint(1, 8)
        least = rng.randint(2, 4) if large else rng.randint(1, 4)
        kinds = rng.randint(5, 100) if large else rng.randint(2, 6)
        print(side, least, 500 if large else rng.randint(1, 8))
        for _ in range(side):
            print(*(rng.randint(1, kinds) for _ in range(side)))


if __name__ == "__main__":
    main()
