"""Prints an input for boundary-paths: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols, moves = (180, 180, 500) if large else (rng.randint(1, 12), rng.randint(1, 12), rng.randint(0, 50))
    print(rows, cols, moves)
    print(rng.randrange(rows), rng.randrange(cols))


if __name__ == "__main__":
    main()
