"""Prints an input for snow-tracks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 4000, "large": 2400}[size]
    rows, cols = side or rng.randint(2, 9), side or rng.randint(2, 9)
    snow = [rng.choices("RF.", [9, 9, 2], k=cols) for _ in range(rows)]
    last = snow[0][0] = rng.choice("RF")
    r = c = 0
    for step in rng.sample([1] * (rows - 1) + [0] * (cols - 1), rows + cols - 2):
        r, c = r + step, c + 1 - step
        snow[r][c] = last
    print(rows, cols)
    for row in snow:
        print("".join(row))


if __name__ == "__main__":
    main()
