"""Prints an input for monocycle-ride: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(1500 if large else rng.randint(1, 4)):
        rows, cols = (25, 25) if large else (rng.randint(1, 10), rng.randint(2, 10))
        walls = rng.uniform(0, 0.35)
        squares = rng.choices("#.", [walls, 1 - walls], k=rows * cols)
        start, target = rng.sample(range(rows * cols), 2)
        squares[start], squares[target] = "S", "T"
        print(rows, cols)
        for r in range(rows):
            print("".join(squares[r * cols : (r + 1) * cols]))
    print(0, 0)


if __name__ == "__main__":
    main()
