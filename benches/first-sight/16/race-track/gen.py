"""Prints an input for race-track: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 600 if large else rng.randint(3, 15)
    density = 0.2 if large else rng.uniform(0, 0.35)
    rows = [[int(rng.random() < density) for _ in range(side)] for _ in range(side)]
    for i in range(5 if large else 1):
        rows[0][i] = rows[-1][-1 - i] = 0
    print(side)
    for row in rows:
        print(*row)


if __name__ == "__main__":
    main()
