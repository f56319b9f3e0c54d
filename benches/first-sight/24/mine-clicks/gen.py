"""Prints an input for mine-clicks: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 110 if large else 5
    print(cases)
    for _ in range(cases):
        side = 300 if large else rng.randint(1, 12)
        mines = rng.uniform(0.02, 0.3)
        print(side)
        for _ in range(side):
            print("".join("*" if rng.random() < mines else "." for _ in range(side)))


if __name__ == "__main__":
    main()
