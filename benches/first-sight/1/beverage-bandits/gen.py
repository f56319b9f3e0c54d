"""Print a connected cave with elves and goblins in it."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
side: int = 105 if large else rng.randint(6, 14)
row, col = side // 2, side // 2
floor: set[tuple[int, int]] = {(row, col)}
while len(floor) < (side - 2) ** 2 * 3 // 4:
    down, across = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
    row, col = min(max(row + down, 1), side - 2), min(max(col + across, 1), side - 2)
    floor.add((row, col))
cave: list[list[str]] = [["." if (r, c) in floor else "#" for c in range(side)] for r in range(side)]
for i, (row, col) in enumerate(rng.sample(sorted(floor), 360 if large else rng.randint(2, 12))):
    cave[row][col] = "EG"[i] if i < 2 else rng.choice("EG")
print("\n".join("".join(line) for line in cave))
