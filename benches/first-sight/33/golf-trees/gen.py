"""Prints an input for golf-trees: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 50, "large": 75}[size]
    rows, cols = side or rng.randint(1, 6), side or rng.randint(1, 6)
    heights = rng.sample(range(2, 10**9), rows * cols)
    print(rows, cols)
    for r in range(rows):
        row = heights[r * cols : (r + 1) * cols]
        for c in range(cols):
            # On a big map the even rows and the first column stay open, so every tree can be reached.
            may_block = r % 2 == 1 and c > 0 if side else r + c > 0
            if may_block and rng.random() < (0.4 if side else 0.2):
                row[c] = 0
            elif r + c > 0 and rng.random() < 0.1:
                row[c] = 1
        print(*row)


if __name__ == "__main__":
    main()
