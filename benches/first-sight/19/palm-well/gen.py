"""Prints an input for palm-well: gen.py SEED small|large."""

import random
import sys


def maze(rng: random.Random, height: int, width: int, gaps: int) -> list[list[str]]:
    """A connected maze with a wall all round, odd sides and up to `gaps` extra openings."""
    rows = [["#"] * width for _ in range(height)]
    rows[1][1] = "."
    stack = [(1, 1)]
    while stack:
        r, c = stack[-1]
        near = [(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)]
        fresh = [(y, x) for y, x in near if 0 < y < height and 0 < x < width and rows[y][x] == "#"]
        if not fresh:
            stack.pop()
            continue
        y, x = rng.choice(fresh)
        rows[y][x] = rows[(r + y) // 2][(c + x) // 2] = "."
        stack.append((y, x))
    for _ in range(gaps):
        r, c = rng.randint(1, height - 2), rng.randint(1, width - 2)
        if r % 2 or c % 2:
            rows[r][c] = "."
    return rows


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (201, 301) if large else (2 * rng.randint(2, 7) + 1, 2 * rng.randint(2, 9) + 1)
    rows = maze(rng, height, width, height * width // 40)
    channels = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "."]
    for r, c in rng.sample(channels, 300 if large else rng.randint(1, 6)):
        rows[r][c] = "P"
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
