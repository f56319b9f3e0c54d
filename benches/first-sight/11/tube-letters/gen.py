"""Prints an input for tube-letters: gen.py SEED small|large."""

import random
import sys


def tracks(rng: random.Random, n: int, weave: bool) -> list[int]:
    """The first n odd numbers, shuffled; to weave, they swing between the two ends, for the longest tubes."""
    odd = list(range(1, 2 * n, 2))
    if not weave:
        return rng.sample(odd, n)
    return [odd[i // 2] if i % 2 == 0 else odd[n - 1 - i // 2] for i in range(n)]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 1570 if large else rng.randint(1, 12)
    # Each straight piece has a row or a column to itself, so tubes cross but never run together.
    rows, cols = tracks(rng, n, large), tracks(rng, n + 1, large)
    grid = [[" "] * (2 * n + 3) for _ in range(2 * n + 1)]
    r = 0
    for i, row in enumerate(rows):
        for y in range(min(r, row), max(r, row) + 1):
            if grid[y][cols[i]] == " ":
                grid[y][cols[i]] = "|"
        for x in range(min(cols[i], cols[i + 1]), max(cols[i], cols[i + 1]) + 1):
            grid[row][x] = "-"
        grid[row][cols[i]] = grid[row][cols[i + 1]] = "+"
        r = row
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    grid[r][cols[n]] = rng.choice(alphabet)
    for line in grid[1:]:
        for x, ch in enumerate(line):
            if ch in "|-" and rng.random() < (0.01 if large else 0.1):
                line[x] = rng.choice(alphabet)
    for line in grid:
        print("".join(line))


if __name__ == "__main__":
    main()
