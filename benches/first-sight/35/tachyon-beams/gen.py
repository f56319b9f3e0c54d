"""Prints an input for tachyon-beams: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 1, "large": 3000}[size]
    print(cases)
    for _ in range(cases):
        half = rng.randint(1, 8) if size == "small" else 70
        cols = 2 * half + 1
        print(cols + 1, cols)
        print("." * half + "S" + "." * half)
        print("." * cols)
        for level in range(half):
            row = ["."] * cols
            row[half - level : half + level + 1 : 2] = rng.choices("^^^.", k=level + 1)
            print("".join(row))
            print("." * cols)


if __name__ == "__main__":
    main()
