"""Prints an input for candy-walk: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 300, "large": 400}[size]
    rows, cols = side or rng.randint(3, 6), side or rng.randint(3, 6)
    maze = [rng.choices(".#", [80, 20], k=cols) for _ in range(rows)]
    marks = "SG" + "o" * (18 if side else rng.randint(0, 6))
    for mark, place in zip(marks, rng.sample(range(rows * cols), len(marks)), strict=True):
        maze[place // cols][place % cols] = mark
    print(rows, cols, 3 * side or rng.randint(1, 20))
    print("\n".join("".join(row) for row in maze))


if __name__ == "__main__":
    main()
