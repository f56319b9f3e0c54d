"""Prints a random walled maze with digits that can all be reached: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    high, wide = (450, 650) if large else (rng.randint(2, 6), rng.randint(3, 8))
    maze = [["#"] * (2 * wide + 1) for _ in range(2 * high + 1)]
    rooms = [(2 * r + 1, 2 * c + 1) for r in range(high) for c in range(wide)]
    for r, c in rooms:
        maze[r][c] = "."
        doors = [(i, j) for i, j in ((r - 1, c), (r, c - 1)) if i > 0 and j > 0]
        rng.shuffle(doors)
        for i, j in doors[: 2 if rng.random() < 0.3 else 1]:
            maze[i][j] = "."
    for digit, (r, c) in enumerate(rng.sample(rooms, 8 if large else rng.randint(2, 6))):
        maze[r][c] = str(digit)
    for row in maze:
        print("".join(row))


if __name__ == "__main__":
    main()
