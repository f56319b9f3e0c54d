"""Prints an input for round-way: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": rng.randint(2, 6), "max": 1000, "large": 1150}[size]
    pool = [2 ** rng.randint(0, 5) * 5 ** rng.randint(0, 3) * rng.randint(1, 200000) for _ in range(1000)]
    matrix = [rng.choices(pool, k=side) for _ in range(side)]
    if size == "small" and rng.random() < 0.3:
        matrix[rng.randrange(side)][rng.randrange(side)] = 0
    print(side)
    for row in matrix:
        print(*row)


if __name__ == "__main__":
    main()
