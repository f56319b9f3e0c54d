"""Prints an input for moo-teams: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    n = {"small": rng.randint(2, 7), "max": 250, "large": 320}[size]
    cows = rng.sample(range(1_000_001), rng.randint(2, 6) if size == "small" else 40)
    field = [rng.choices(cows, k=n) for _ in range(n)]
    for r in range(1, n):
        for c in range(1, n):
            if rng.random() < 0.4:
                field[r][c] = rng.choice([field[r - 1][c], field[r][c - 1]])
    field[0][:2] = cows[:2]
    print(n)
    for row in field:
        print(*row)


if __name__ == "__main__":
    main()
