"""Prints an input for clock-hands: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 6 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = 8 if large else rng.randint(2, 6)
        twists = {(r, c): rng.randrange(4) for r in range(side) for c in range(side)}
        cross = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
        print(side)
        for r in range(side):
            print(*(-sum(twists.get((r + dr, c + dc), 0) for dr, dc in cross) % 4 for c in range(side)))


if __name__ == "__main__":
    main()
