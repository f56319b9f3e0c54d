"""Prints an input for gift-delivery: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (900, 900) if large else (rng.randint(2, 10), rng.randint(2, 10))
    walls = 0.1 if large else rng.uniform(0, 0.3)
    rows = [["#" if rng.random() < walls else "." for _ in range(width)] for _ in range(height)]
    if large:
        spots = [(height // 2, width // 2), (5, 5), (height - 6, width - 6)]
        for r, c in spots:
            for row in rows[r - 2 : r + 3]:
                row[c - 2 : c + 3] = "....."
    else:
        spots = [divmod(i, width) for i in rng.sample(range(height * width), 3)]
    for (r, c), mark in zip(spots, "SCC", strict=True):
        rows[r][c] = mark
    print(height, width)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
