"""Prints an input for ward-vision: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    rows, cols = {"small": (rng.randint(1, 8), rng.randint(1, 8)), "max": (1000, 1000), "large": (2500, 2500)}[size]
    deeds = {"small": rng.randint(1, 30), "max": 200_000, "large": 4_000_000}[size]
    patch, stretch = (1, 2) if size == "small" else (5, 40)
    print(rows, cols)
    line = ""
    for r in range(rows):
        if r % patch == 0:
            line = "".join(letter * patch for letter in rng.choices("abc", k=cols // patch))
        print(line)
    row, col = rng.randint(1, rows), rng.randint(1, cols)
    print(row, col)
    ways = [("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1)]
    journey: list[str] = []
    while len(journey) < deeds:
        letter, down, across = rng.choice(ways)
        steps = rng.randint(1, stretch)
        if 1 <= row + down * steps <= rows and 1 <= col + across * steps <= cols:
            row, col = row + down * steps, col + across * steps
            journey += letter * steps
        if rng.random() < 0.4:
            journey.append("W")
    print("".join(journey[:deeds]))


if __name__ == "__main__":
    main()
