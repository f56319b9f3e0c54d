"""Prints an input for maze-notes: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 5), "max": 1, "large": 200_000}[size]
    print(cases)
    for _ in range(cases):
        length = rng.randint(1, 30) if size == "small" else 49
        print(length)
        print("".join(rng.choices("LRFFF", k=length)))


if __name__ == "__main__":
    main()
