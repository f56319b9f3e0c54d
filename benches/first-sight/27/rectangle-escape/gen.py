"""Prints an input for rectangle-escape: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    small = size == "small"
    cases = {"small": 6, "max": 1, "large": 4}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(2, 10), rng.randint(2, 10)) if small else (1000, 1000)
        height, width = (rng.randint(1, min(limit, 3 if small else 20)) for limit in (rows, cols))
        density = rng.uniform(0.1, 0.5 if small else 0.3) / (height * width)
        wall = [rng.choices("01", [1 - density, density], k=cols) for _ in range(rows)]
        low, far = rows - height, cols - width
        if small:
            ends = [(rng.randint(0, low), rng.randint(0, far)) for _ in range(2)]
        else:
            ends = [(rng.randint(0, 99), rng.randint(0, 99)), (low - rng.randint(0, 99), far - rng.randint(0, 99))]
        for r, c in ends:
            for row in wall[r : r + height]:
                row[c : c + width] = ["0"] * width
        print(rows, cols)
        for row in wall:
            print(" ".join(row))
        print(height, width, *(x + 1 for end in ends for x in end))


if __name__ == "__main__":
    main()
