"""Prints an input for tireless-cleaner: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 4, "max": 1, "large": 50000}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 6), rng.randint(1, 6)) if size == "small" else (10, 10)
        furniture = rng.uniform(0, 0.35)
        room = [rng.choices("*.", [furniture, 1 - furniture], k=cols) for _ in range(rows)]
        room[rng.randrange(rows)][rng.randrange(cols)] = rng.choice("URDL")
        print(rows, cols)
        print("\n".join("".join(row) for row in room))


if __name__ == "__main__":
    main()
