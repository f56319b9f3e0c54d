"""Prints an input for mining-depths: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (500, 500) if large else (rng.randint(1, 15), rng.randint(1, 15))
    rows = [["#"] * width for _ in range(height)]
    for _ in range(25 if large else rng.randint(0, 8)):
        rows[rng.randrange(height)][rng.randrange(width)] = "."
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
