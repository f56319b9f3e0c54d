"""Prints an input for terrain-ladders: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": rng.randint(4, 8), "max": 300, "large": 750}[size]
    top = 20 if size == "small" else 10000
    print(side, rng.randint(top // 20, top // 4))
    for _ in range(side):
        print(*rng.choices(range(1, top + 1), k=side))


if __name__ == "__main__":
    main()
