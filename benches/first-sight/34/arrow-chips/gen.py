"""Prints an input for arrow-chips: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    rows, cols = {"small": (rng.randint(1, 6), rng.randint(1, 6)), "max": (50, 100), "large": (72, 76)}[size]
    empty = 0.3 if size == "small" else 0.02
    print(rows, cols)
    for r in range(rows):
        # Arrows lean toward the middle, which makes the chains long.
        weights = [[r**2 + 1, (rows - 1 - r) ** 2 + 1, c**2 + 1, (cols - 1 - c) ** 2 + 1] for c in range(cols)]
        row = [rng.choices("UDLR", w)[0] for w in weights]
        print("".join("." if r + c and rng.random() < empty else chip for c, chip in enumerate(row)))


if __name__ == "__main__":
    main()
