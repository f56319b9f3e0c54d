"""Prints an input for downhill-balls: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = 1200 if size == "large" else 500
    rows, cols = (rng.randint(1, 8), rng.randint(1, 8)) if size == "small" else (side, side)
    values = rng.sample(range(max(300_001, rows * cols)), rows * cols)
    print(rows, cols)
    for r in range(rows):
        print(*values[r * cols : (r + 1) * cols])


if __name__ == "__main__":
    main()
