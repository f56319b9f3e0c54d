"""Usage: python3 gen.py SEED small|max|large"""

import random
import sys


def carve(rows: int, cols: int, loops: float) -> list[list[str]]:
    """A depth-first maze (odd sides), with a share of the remaining partitions knocked out."""
    maze = [["#"] * cols for _ in range(rows)]
    maze[1][1] = "."
    stack = [(1, 1)]
    while stack:
        r, c = stack[-1]
        options = [
            (i, j)
            for i, j in ((r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2))
            if 0 < i < rows and 0 < j < cols and maze[i][j] == "#"
        ]
        if options:
            i, j = rng.choice(options)
            maze[i][j] = maze[(r + i) // 2][(c + j) // 2] = "."
            stack.append((i, j))
        else:
            stack.pop()
    for r in range(1, rows - 1):
        for c in range(1 + r % 2, cols - 1, 2):
            if rng.random() < loops:
                maze[r][c] = "."
    return maze


if len(sys.argv) != 3 or sys.argv[2] not in ("small", "max", "large"):
    sys.exit(__doc__)
rng = random.Random(int(sys.argv[1]))
size = sys.argv[2]

if size == "small":
    rows, cols = rng.choice([3, 5, 7, 9, 11, 13]), rng.choice([5, 7, 9, 11, 13])
    maze = carve(rows, cols, rng.choice([0, 0.2, 0.5]))
    if rng.random() < 0.4:  # open rooms: clear some pillars that touch floor
        for r in range(2, rows - 1, 2):
            for c in range(2, cols - 1, 2):
                if maze[r - 1][c] == "." and rng.random() < 0.6:
                    maze[r][c] = "."
    start, end = rng.sample([(r, c) for r in range(rows) for c in range(cols) if maze[r][c] == "."], 2)
else:
    n = 141 if size == "max" else 1601
    maze = carve(n, n, 0.1)
    start, end = (n - 2, 1), (1, n - 2)

maze[start[0]][start[1]] = "S"
maze[end[0]][end[1]] = "E"
for row in maze:
    print("".join(row))
