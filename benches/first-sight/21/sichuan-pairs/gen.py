"""Prints an input for sichuan-pairs: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 12_000 if large else rng.randint(2, 6)
    print(cases)
    for _ in range(cases):
        low, high = (12, 24) if large else (3, 6)
        height, width = rng.randint(low, high), rng.randint(low, high)
        pairs = 26 if large else rng.randint(1, height * width // 3)
        letters = rng.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", pairs)
        marks = letters * 2 + ["*"] * rng.randint(0, 2)
        cells = ["."] * (height * width)
        for place, mark in zip(rng.sample(range(height * width), len(marks)), marks, strict=True):
            cells[place] = mark
        print(height, width)
        print("\n".join("".join(cells[r * width : (r + 1) * width]) for r in range(height)))


if __name__ == "__main__":
    main()
