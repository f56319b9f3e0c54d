"""Prints an input for paint-editor: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    count = 3000 if large else rng.randint(5, 60)
    kinds = ["I", *rng.choices("ICLVHKFSG", weights=[1, 1, 20, 20, 20, 10, 20, 3, 2], k=count), "S"]
    width = height = 0
    for number, kind in enumerate(kinds):
        if kind == "I":
            width, height = (rng.randint(200, 250) if large else rng.randint(1, 9) for _ in range(2))
        x1, x2 = sorted(rng.randint(1, width) for _ in range(2))
        y1, y2 = sorted(rng.randint(1, height) for _ in range(2))
        colour = rng.choice("OABJW")
        arguments: dict[str, list[int | str]] = {
            "I": [width, height],
            "C": [],
            "L": [x1, y1, colour],
            "V": [x1, *rng.sample([y1, y2], 2), colour],
            "H": [*rng.sample([x1, x2], 2), y1, colour],
            "K": [x1, y1, x2, y2, colour],
            "F": [x1, y2, colour],
            "S": [f"p{number}.bmp"],
            "G": [x1, y1, colour],
        }
        print(kind, *arguments[kind])
    print("X")


if __name__ == "__main__":
    main()
