"""Prints an input for slanted-lines: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases, side = {"small": (5, 0), "max": (25, 7), "large": (12_000, 7)}[size]
    print(cases)
    for _ in range(cases):
        n = side or rng.randint(2, 5)
        width = n + 1
        group = list(range(width * width))
        touching = [0] * (width * width)
        # The two diagonals of a square never both close a loop.
        for square in [r * width + c for r in range(n) for c in range(n)]:
            diagonals = [(square, square + width + 1), (square + 1, square + width)]
            a, b = rng.choice([(x, y) for x, y in diagonals if group[x] != group[y]])
            group = [group[b] if g == group[a] else g for g in group]
            touching[a] += 1
            touching[b] += 1
        shown = 0.55 if side else rng.random()
        print(n)
        for r in range(width):
            print("".join(str(k) if rng.random() < shown else "." for k in touching[r * width : (r + 1) * width]))


if __name__ == "__main__":
    main()
