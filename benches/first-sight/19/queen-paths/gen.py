"""Prints an input for queen-paths: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (4500, 4500) if large else (rng.randint(2, 25), rng.randint(2, 25))
    walls = 0.1 if large else rng.uniform(0, 0.3)
    rows = [["#" if rng.random() < walls else "." for _ in range(width)] for _ in range(height)]
    rows[0][0] = rows[-1][-1] = "."
    print(height, width)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
