"""Prints an input for cliff-climbing: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": rng.randint(1, 6), "max": 20, "large": 400}[size]):
        width, height = (rng.randint(2, 7), rng.randint(5, 10)) if size == "small" else (30, 60)
        slippery = rng.randint(0, 12 if size == "small" else 6)
        cliff = [rng.choices("123456789" + "X" * slippery, k=width) for _ in range(height)]
        for row, mark in ((cliff[0], "T"), (cliff[-1], "S")):
            for _ in range(rng.randint(1, width)):
                row[rng.randrange(width)] = mark
        print(width, height)
        for row in cliff:
            print(*row)
    print(0, 0)


if __name__ == "__main__":
    main()
