"""Print a random input for seat-lines: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
Seat = tuple[int, int]
WAYS = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def restless(seats: set[Seat], sight: int, crowd: int) -> set[Seat]:
    """Return the seats that never settle."""
    near: dict[Seat, list[Seat]] = {s: [] for s in seats}
    for r, c in seats:
        for a, b in WAYS:
            for k in range(1, sight + 1):
                if (r + a * k, c + b * k) in seats:
                    near[r, c].append((r + a * k, c + b * k))
                    break
    # A seat with too few rivals is taken for good, and those in its sight then stay empty.
    undecided = set(seats)
    while taken := {s for s in undecided if sum(n in undecided for n in near[s]) < crowd}:
        undecided -= taken | {n for s in taken for n in near[s]}
    return undecided


rows, cols = (150, 150) if large else (rng.randint(3, 12), rng.randint(3, 12))
layout = {(r, c) for r in range(rows) for c in range(cols) if rng.random() < 0.85}
while stuck := sorted(restless(layout, 1, 4) or restless(layout, max(rows, cols), 5)):
    layout -= set(rng.sample(stuck, 1 + len(stuck) // 30))
for row in range(rows):
    print("".join("L" if (row, col) in layout else "." for col in range(cols)))
