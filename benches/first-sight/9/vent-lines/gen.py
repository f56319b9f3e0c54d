"""Prints an input for vent-lines: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 2000 if large else rng.randint(2, 20)
    for _ in range(30000 if large else rng.randint(1, 30)):
        x1, y1, x2, y2 = (rng.randrange(side) for _ in range(4))
        kind = rng.choice(["horizontal", "vertical", "diagonal"])
        if kind == "horizontal":
            y2 = y1
        elif kind == "vertical":
            x2 = x1
        else:
            length = min(abs(x2 - x1), abs(y2 - y1))
            x2 = x1 + (length if x2 > x1 else -length)
            y2 = y1 + (length if y2 > y1 else -length)
        print(f"{x1},{y1} -> {x2},{y2}")


if __name__ == "__main__":
    main()
