"""Prints an input for mint-milk: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 1, "large": 8}[size]
    print(cases)
    for _ in range(cases):
        side = rng.randint(3, 8) if size == "small" else 10
        milks = rng.randint(0, 7) if size == "small" else 10
        town = [1] + [2] * milks + [0] * (side * side - milks - 1)
        rng.shuffle(town)
        print(side, rng.randint(1 if size == "small" else 6, 10), rng.randint(1 if size == "small" else 4, 7))
        for r in range(side):
            print(*town[r * side : (r + 1) * side])


if __name__ == "__main__":
    main()
