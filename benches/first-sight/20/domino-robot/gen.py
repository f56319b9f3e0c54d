"""Prints an input for domino-robot: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 1400 if large else rng.randint(5, 14)
    density = 0.12 if large else rng.uniform(0.05, 0.3)
    walls = [[int(rng.random() < density) for _ in range(side)] for _ in range(side)]
    clear = 6 if large else 2
    for r in range(clear):
        for c in range(clear):
            walls[r][c] = walls[-1 - r][-1 - c] = 0
    print(side)
    for row in walls:
        print(*row)


if __name__ == "__main__":
    main()
