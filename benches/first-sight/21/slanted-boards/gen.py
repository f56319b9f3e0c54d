"""Prints an input for slanted-boards: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (2000, 2000) if large else (rng.randint(1, 6), rng.randint(1, 14))
    print(height, width)
    for _ in range(height):
        # Few boards differ from the rest of their row, so that many balls get through.
        row = [rng.choice([1, -1])] * width
        if rng.random() < 0.5:
            row[rng.randrange(width)] *= -1
        print(" ".join(map(str, row)))


if __name__ == "__main__":
    main()
