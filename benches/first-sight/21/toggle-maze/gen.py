"""Prints an input for toggle-maze: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (1600, 1600) if large else (rng.randint(2, 10), rng.randint(2, 10))
    rows = [rng.choices(".#ox?", [50, 12, 15, 15, 8], k=width) for _ in range(height)]
    if large:
        start, goal = 5 * width + 5, (height - 5) * width - 5
    else:
        start, goal = rng.sample(range(height * width), 2)
    rows[start // width][start % width] = "S"
    rows[goal // width][goal % width] = "G"
    print(height, width)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
