"""Prints an input for rotation-game: gen.py SEED small|max|large."""

import random
import sys

CENTRE = [6, 7, 8, 11, 12, 15, 16, 17]
LINES = [[0, 2, 6, 11, 15, 20, 22], [1, 3, 8, 12, 17, 21, 23], list(range(4, 11)), list(range(13, 20))]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 3, "max": 10, "large": 30}[size]):
        others = rng.sample([2, 3] * 8, 16)
        blocks = [1 if i in CENTRE else others.pop() for i in range(24)]
        for _ in range(rng.randint(0, 8) if size == "small" else 200):
            line = rng.choice(LINES)[:: rng.choice([1, -1])]
            values = [blocks[i] for i in line]
            for i, value in zip(line, values[1:] + values[:1], strict=True):
                blocks[i] = value
        names = rng.sample([1, 2, 3], 3)
        print(*(names[b - 1] for b in blocks))
    print(0)


if __name__ == "__main__":
    main()
