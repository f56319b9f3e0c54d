"""Prints an input for panel-floods: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 4, "max": 100, "large": 600}[size]):
        rows, cols = (rng.randint(1, 5), rng.randint(1, 5)) if size == "small" else (8, 8)
        colours = rng.sample("123456", rng.randint(3, 6))
        print(rows, cols, rng.randint(1, 6))
        for _ in range(rows):
            print(" ".join(rng.choices(colours, k=cols)))
    print(0, 0, 0)


if __name__ == "__main__":
    main()
