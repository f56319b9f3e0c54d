"""Prints an input for light-cycles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1300, 1300) if large else (rng.randint(1, 8), rng.randint(1, 8))
    print(rows, cols)
    for _ in range(rows):
        print("".join(rng.choices("SLR", k=cols)))


if __name__ == "__main__":
    main()
