"""Prints an input for forest-golems: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (70, 70) if large else (rng.randint(5, 15), rng.randint(5, 15))
    golems = 200_000 if large else rng.randint(1, 100)
    print(rows, cols, golems)
    print("\n".join(f"{rng.randint(2, cols - 1)} {rng.randrange(4)}" for _ in range(golems)))


if __name__ == "__main__":
    main()
