"""Prints an input for three-ghosts: gen.py SEED small|large."""

import random
import sys


def house(rng: random.Random, width: int, height: int, ghosts: int) -> str:
    """Digs connected corridors in which every 2 by 2 square keeps a wall."""
    dug = {(1, 1), (1, 2), (1, 3), (2, 2)}
    for _ in range(30 * width * height):
        r, c = rng.randint(1, height - 2), rng.randint(1, width - 2)
        touches = dug & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        if touches and not any({(r + a, c), (r, c + b), (r + a, c + b)} <= dug for a in (-1, 1) for b in (-1, 1)):
            dug.add((r, c))
    rows = [[" " if (r, c) in dug else "#" for c in range(width)] for r in range(height)]
    marks = "aAbBcC"[: 2 * ghosts]
    for mark, (r, c) in zip(marks, rng.sample(sorted(dug), len(marks)), strict=True):
        rows[r][c] = mark
    return "\n".join("".join(row) for row in rows)


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(2 if large else 4):
        width, height = (16, 16) if large else (rng.randint(5, 8), rng.randint(5, 8))
        ghosts = 3 if large else rng.randint(1, 3)
        print(width, height, ghosts)
        print(house(rng, width, height, ghosts))
    print(0, 0, 0)


if __name__ == "__main__":
    main()
