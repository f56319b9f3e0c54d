"""Prints an input for two-oceans: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1500, 1500) if large else (rng.randint(1, 9), rng.randint(1, 9))
    print(rows, cols)
    for r in range(rows):
        # A rough ridge runs from the top right to the bottom left.
        ridge = [min(r + c, rows + cols - 2 - r - c) for c in range(cols)]
        print(*(h + rng.randrange(3 if large else 5) for h in ridge))


if __name__ == "__main__":
    main()
