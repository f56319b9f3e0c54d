"""Usage: python3 gen.py SEED small|max|large"""

import random
import sys

if len(sys.argv) != 3 or sys.argv[2] not in ("small", "max", "large"):
    sys.exit(__doc__)
rng = random.Random(int(sys.argv[1]))
size = sys.argv[2]

if size == "small":
    rows, cols = rng.randint(1, 7), rng.randint(3, 9)
    letters = rng.sample("abcdef", rng.randint(1, 6))
    walls = rng.choice([0, 0.1, 0.25])
    maze = [["#" if rng.random() < walls else "." for _ in range(cols)] for _ in range(rows)]
    for letter in letters:
        for ch in letter.upper() * rng.randint(0, 2) + letter * rng.choice([0, 1, 1, 1, 2]):
            maze[rng.randrange(rows)][rng.randrange(cols)] = ch
    if cols >= 5 and rng.random() < 0.7:  # a barrier of doors between start and exit
        barrier = rng.randint(3, cols - 2)
        for row in maze:
            row[barrier] = rng.choice(letters + ["#"]).upper()
        maze[rng.randrange(rows)][rng.randrange(barrier)] = rng.choice(letters)
    if rng.random() < 0.2:
        maze[rng.randrange(rows)][rng.randrange(cols)] = "1"
    maze[rng.randrange(rows)][cols - 1] = "1"
    maze[rng.randrange(rows)][rng.randrange(cols // 2)] = "0"
    if rng.random() < 0.5:
        maze = [list(column) for column in zip(*maze, strict=True)]
else:
    # Any subset of the keys can be taken near the start; the far exit needs all six.
    n = 50 if size == "max" else 550
    maze = [rng.choices(".#ABCDEF", [85, 12] + [0.5] * 6, k=n) for _ in range(n)]
    for r in range(12):
        for c in range(12):
            maze[r][c] = maze[n - 1 - r][n - 1 - c] = "."
    spots = rng.sample([(r, c) for r in range(1, 12, 2) for c in range(1, 12, 2)], 7)
    for (r, c), ch in zip(spots, "0abcdef", strict=True):
        maze[r][c] = ch
    maze[n - 2][n - 7 :] = "#" * 7
    maze[n - 1][n - 7 :] = rng.sample("ABCDEF", 6) + ["1"]

print(len(maze), len(maze[0]))
for row in maze:
    print("".join(row))
