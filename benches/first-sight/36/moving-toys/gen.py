"""Prints an input for moving-toys: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 4, "max": 10, "large": 300}[size]
    print(cases)
    for _ in range(cases):
        toys = rng.randint(0, 16) if size == "small" else rng.randint(6, 10)
        for _ in range(2):
            layout = "".join(rng.sample("1" * toys + "0" * (16 - toys), 16))
            for r in range(4):
                print(layout[4 * r : 4 * r + 4])
            print()


if __name__ == "__main__":
    main()
