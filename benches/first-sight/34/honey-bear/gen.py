"""Prints an input for honey-bear: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    n = {"small": rng.randint(3, 9), "max": 800, "large": 1600}[size]
    small = size == "small"
    forest = [rng.choices("GT", [85, 15], k=n) for _ in range(n)]
    if small:
        spots = rng.sample(range(n * n), rng.randint(3, 4))
        for spot, mark in zip(spots, "MDHH"[: len(spots)], strict=True):
            forest[spot // n][spot % n] = mark
    else:
        for mark, r, c in [("M", n // 2, n // 2), ("D", n - 9, n - 9), ("H", 5, 5), ("H", 5, n // 4)]:
            for y in range(r - 2, r + 3):
                forest[y][c - 2 : c + 3] = "GGGGG"
            forest[r][c] = mark
    print(n, rng.randint(1 if small else 2, 4))
    for row in forest:
        print("".join(row))


if __name__ == "__main__":
    main()
