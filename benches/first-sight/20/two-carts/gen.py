"""Prints an input for two-carts: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 400 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        height, width = (4, 4) if large else rng.choice([(1, 4), (4, 1), (2, 2), (2, 4), (3, 3), (4, 3), (4, 4)])
        size = height * width
        walls = rng.randint(0, min(2 if large else 4, size - 4))
        maze = [1, 2, 3, 4] + [5] * walls + [0] * (size - 4 - walls)
        rng.shuffle(maze)
        print(height, width)
        for r in range(height):
            print(*maze[r * width : (r + 1) * width])


if __name__ == "__main__":
    main()
