"""Print a random input for race-cheats: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 501 if large else 2 * rng.randint(3, 12) + 1
# The track is the longest branch of a depth-first maze.
stack = [(1, 1)]
seen = {(1, 1)}
track: list[tuple[int, int]] = []
while stack:
    r, c = stack[-1]
    ways = [(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)]
    free = [(y, x) for y, x in ways if 0 < y < side and 0 < x < side and (y, x) not in seen]
    if free:
        stack.append(rng.choice(free))
        seen.add(stack[-1])
    else:
        if len(stack) > len(track):
            track = stack[:]
        stack.pop()
grid = [["#"] * side for _ in range(side)]
for (r, c), (y, x) in zip(track, track[1:], strict=False):
    grid[y][x] = grid[(r + y) // 2][(c + x) // 2] = "."
grid[1][1] = "S"
grid[track[-1][0]][track[-1][1]] = "E"
print(100 if large else rng.randint(1, 12))
print("\n".join("".join(row) for row in grid))
