"""Prints an input for lights-out: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 17 if large else rng.randint(1, 10)
    lit = [[False] * n for _ in range(n)]
    # Random presses on a dark board can be undone; random bulbs may have no solution.
    solvable = large or rng.random() < 0.5
    reach = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] if solvable else [(0, 0)]
    for r, c in [divmod(i, n) for i in range(n * n) if rng.random() < 0.5]:
        for dr, dc in reach:
            if 0 <= r + dr < n and 0 <= c + dc < n:
                lit[r + dr][c + dc] ^= True
    print(n)
    for row in lit:
        print("".join("O" if on else "#" for on in row))


if __name__ == "__main__":
    main()
