"""Prints an input for probe-launch: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": rng.randint(1, 3), "max": 1, "large": 150}[size]):
        if size == "small":
            x1, y2 = rng.randint(1, 30), -rng.randint(1, 10)
            x2, y1 = x1 + rng.randint(0, 10), y2 - rng.randint(0, 6)
        else:
            x1, y2 = rng.randint(200, 280), -rng.randint(70, 110)
            x2, y1 = x1 + rng.randint(25, 50), y2 - rng.randint(25, 50)
        print(f"target area: x={x1}..{x2}, y={y1}..{y2}")


if __name__ == "__main__":
    main()
