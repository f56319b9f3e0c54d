"""Prints an input for two-coins: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 30000 if large else 10
    print(cases)
    for _ in range(cases):
        height, width = (20, 20) if large else (rng.randint(1, 12), rng.randint(2, 12))
        walls = rng.uniform(0.05, 0.3 if large else 0.6)
        cells = rng.choices("#.", [walls, 1 - walls], k=height * width)
        for at in rng.sample(range(height * width), 2):
            cells[at] = "o"
        print(height, width)
        print("\n".join("".join(cells[r * width : (r + 1) * width]) for r in range(height)))


if __name__ == "__main__":
    main()
