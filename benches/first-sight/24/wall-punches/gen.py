"""Prints an input for wall-punches: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1400, 1400) if large else (rng.randint(2, 20), rng.randint(2, 20))
    walls = 0.6 if large else rng.uniform(0.3, 0.95)
    town = [["#" if rng.random() < walls else "." for _ in range(cols)] for _ in range(rows)]
    town[0][0] = town[-1][-1] = "."
    print(rows, cols)
    print("\n".join("".join(row) for row in town))


if __name__ == "__main__":
    main()
