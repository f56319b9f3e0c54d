"""Prints an input for marble-holes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(400 if large else 20):
        side = rng.randint(6, 8) if large else rng.randint(2, 4)
        marbles = rng.randint(3, 5) if large else rng.randint(1, side)
        cells = [(r, c) for r in range(side) for c in range(side)]
        gaps = [(r, c, r + a, c + b) for r, c in cells for a, b in ((0, 1), (1, 0)) if max(r + a, c + b) < side]
        walls = rng.sample(gaps, rng.randint(len(gaps) // 8, len(gaps) // 3))
        print(side, marbles, len(walls))
        for cell in rng.sample(cells, 2 * marbles):
            print(*cell)
        for wall in walls:
            print(*wall)
    print(0, 0, 0)


if __name__ == "__main__":
    main()
