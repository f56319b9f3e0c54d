"""Prints an input for slime-growth: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (1000, 1000) if large else (rng.randint(1, 9), rng.randint(1, 9))
    ratio = rng.randint(50, 100) if large else rng.randint(1, 4)
    digits = 12 if large else 3
    rows = [[int(10 ** rng.uniform(0, digits)) for _ in range(width)] for _ in range(height)]
    row, col = rng.randrange(height), rng.randrange(width)
    rows[row][col] = 10**10 if large else rng.randint(1, 200)
    print(height, width, ratio)
    print(row + 1, col + 1)
    print("\n".join(" ".join(map(str, line)) for line in rows))


if __name__ == "__main__":
    main()
