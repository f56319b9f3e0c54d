"""Print a lattice of forks joined by trails with detours, with slopes that lead down and right."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
GAP: int = 16
high, wide = (6, 6) if large else (rng.randint(2, 4), rng.randint(2, 4))
forest: list[list[str]] = [["#"] * ((wide - 1) * GAP + 11) for _ in range((high - 1) * GAP + 11)]


def dig(row: int, col: int, down: int, across: int) -> None:
    """Dig a trail from one fork to the next, with a detour to the side."""
    detour: int = rng.randint(0, 4)
    path: list[tuple[int, int]] = [(i, detour if 6 < i < 10 else 0) for i in range(GAP + 1)]
    path += [(i, aside) for i in (6, 10) for aside in range(detour + 1)]
    for along, aside in path:
        tile: str = ("v" if down else ">") if along in (1, GAP - 1) else "."
        forest[row + along * down + aside * across][col + along * across + aside * down] = tile


for r in range(high):
    for c in range(wide):
        if r + 1 < high:
            dig(5 + r * GAP, 5 + c * GAP, 1, 0)
        if c + 1 < wide:
            dig(5 + r * GAP, 5 + c * GAP, 0, 1)
for r in range(5):
    forest[r][5] = forest[-1 - r][-6] = "."
print("\n".join("".join(line) for line in forest))
