"""Print veins of clay that form cups and closed boxes under the spring."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
reach, depth, cups, size = (480, 30000, 50000, 26) if large else (12, 50, rng.randint(3, 12), 10)
veins: list[str] = []
for _ in range(cups):
    left: int = rng.randint(500 - reach, 500 + reach - size)
    right: int = left + rng.randint(2, size)
    base: int = rng.randint(size + 2, depth)
    tops: list[int] = [base - rng.randint(1, size) for _ in range(2)]
    veins += [f"x={left}, y={tops[0]}..{base}", f"x={right}, y={tops[1]}..{base}", f"y={base}, x={left}..{right}"]
    if rng.random() < 0.15:
        veins.append(f"y={max(tops)}, x={left}..{right}")
rng.shuffle(veins)
print("\n".join(veins))
