"""Prints an input for guarding-queens: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 4, "max": 5, "large": 10}[size]):
        rows, cols = (rng.randint(2, 6), rng.randint(2, 6)) if size == "small" else (9, 9)
        marked = rng.uniform(0.1 if size == "small" else 0.5, 1.0)
        print(rows, cols)
        for _ in range(rows):
            print("".join(rng.choices("X.", [marked, 1 - marked], k=cols)))
    print(0)


if __name__ == "__main__":
    main()
