"""Prints an input for cylinder-crossing: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 4, "max": 20, "large": 2500}[size]):
        rows, cols = (rng.randint(1, 5), rng.randint(1, 7)) if size == "small" else (10, 100)
        heaviest = rng.choice([1, 9, 99])
        print(rows, cols)
        for _ in range(rows):
            print(" ".join(map(str, rng.choices(range(-heaviest, heaviest + 1), k=cols))))


if __name__ == "__main__":
    main()
