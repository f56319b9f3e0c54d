"""Prints an input for level-platforms: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 200, "large": 1100}[size]
    rows, cols = side or rng.randint(3, 12), side or rng.randint(3, 12)
    maze = [["S"] * cols for _ in range(rows)]
    for row in maze[1:-1]:
        row[1:-1] = rng.choices("0123456789###", k=cols - 2)
    maze[rows // 2][cols // 2] = "E"
    for row in maze:
        print("".join(row))


if __name__ == "__main__":
    main()
