"""Prints an input for dicey-maze: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases, side = {"small": (30, 0), "max": (100, 10), "large": (12_000, 10)}[size]
    print(cases)
    for case in range(cases):
        rows, cols = side or rng.randint(1, 8), side or rng.randint(1, 8)
        row, col = rng.randrange(rows), rng.randrange(cols)
        top = rng.randint(1, 6)
        front = rng.choice([face for face in range(1, 7) if face not in (top, 7 - top)])
        weights = [rng.randint(2, 10), 0.3, 1, 1, 1, 1, 1, 1]
        maze = [rng.choices(range(-1, 7), weights, k=cols) for _ in range(rows)]
        # A star at the start would allow a tour of two steps.
        maze[row][col] = rng.randint(1, 6)
        print(f"MAZE{case}")
        print(rows, cols, row + 1, col + 1, top, front)
        for line in maze:
            print(*line)


if __name__ == "__main__":
    main()
