"""Prints an input for cow-navigation: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 40 if large else rng.randint(2, 9)
    density = 0.15 if large else rng.uniform(0.05, 0.35)
    rows = [["H" if rng.random() < density else "E" for _ in range(side)] for _ in range(side)]
    row, col = side - 1, 0
    rows[row][col] = "E"
    while (row, col) != (0, side - 1):
        if col == side - 1 or (row > 0 and rng.random() < 0.5):
            row -= 1
        else:
            col += 1
        rows[row][col] = "E"
    print(side)
    print("\n".join("".join(line) for line in rows))


if __name__ == "__main__":
    main()
