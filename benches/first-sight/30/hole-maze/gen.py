"""Prints an input for hole-maze: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 8, "max": 1, "large": 150}[size]
    print(cases)
    for _ in range(cases):
        m, n = (rng.randint(2, 8), rng.randint(2, 8)) if size == "small" else (100, 100)
        wall = [[int(rng.random() < 0.2) for _ in range(n)] for _ in range(m)]
        ends = [divmod(i, n) for i in rng.sample(range(m * n), 2)]
        for r, c in ends:
            wall[r][c] = 0
        print(m, n)
        for row in wall:
            print(*row)
        for end in ends:
            print(*end)


if __name__ == "__main__":
    main()
