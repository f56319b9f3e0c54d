"""Prints an input for dying-bacteria: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 12 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = 200 if large else rng.randint(1, 30)
        patches = rng.randint(20, 60) if large else rng.randint(1, 10)
        print(patches)
        for _ in range(patches):
            x, y = rng.randint(1, side), rng.randint(1, side)
            print(x, y, min(side, x + rng.randint(0, side // 4)), min(side, y + rng.randint(0, side // 4)))


if __name__ == "__main__":
    main()
