"""Prints an input for cherry-pickup: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 200 if large else rng.randint(1, 10)
    thorns = 0.05 if large else rng.uniform(0, 0.3)
    rows = [[-1 if rng.random() < thorns else rng.randint(0, 1) for _ in range(side)] for _ in range(side)]
    clear = 4 if large else 1
    for r in range(clear):
        for c in range(clear):
            rows[r][c], rows[-1 - r][-1 - c] = rng.randint(0, 1), rng.randint(0, 1)
    print(side)
    for row in rows:
        print(*row)


if __name__ == "__main__":
    main()
