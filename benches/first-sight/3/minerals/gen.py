"""Print a random input for minerals: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
Cell = tuple[int, int]  # height from 1, column from 0


def near(cell: Cell) -> list[Cell]:
    """Return the four neighbours."""
    h, c = cell
    return [(h - 1, c), (h + 1, c), (h, c - 1), (h, c + 1)]


def joined(starts: list[Cell], within: set[Cell]) -> set[Cell]:
    """Return the cells of `within` that are connected to a start."""
    todo = [s for s in starts if s in within]
    seen = set(todo)
    while todo:
        for n in near(todo.pop()):
            if n in within and n not in seen:
                seen.add(n)
                todo.append(n)
    return seen


rows, cols = (150, 150) if large else (rng.randint(4, 10), rng.randint(4, 10))
floor = [(1, c) for c in range(cols)]
cave = joined(floor, {(h, c) for h in range(1, rows) for c in range(cols) if rng.random() < (0.85 if large else 0.7)})
print(rows, cols)
for height in range(rows, 0, -1):
    print("".join("x" if (height, c) in cave else "." for c in range(cols)))
throws: list[int] = []
while len(throws) < (500 if large else 15):
    height = rng.randint(1, rows)
    row = [(height, c) for c in range(cols) if (height, c) in cave]
    if row:
        after = cave - {row[-1] if len(throws) % 2 else row[0]}
        fixed = joined(floor, after)
        loose = after - fixed
        if loose and joined([min(loose)], loose) != loose:
            continue  # Two clusters may never fall at once.
        while loose and all(h > 1 and (h - 1, c) not in fixed for h, c in loose):
            loose = {(h - 1, c) for h, c in loose}
        cave = fixed | loose
    throws.append(height)
print(len(throws))
print(*throws)
