"""Prints an input for mirror-room: gen.py SEED small|max|large."""

import math
import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    low, high, most = {"small": (1, 9, 12), "max": (900, 1000, 50), "large": (3900, 4000, 2)}[size]
    rows, cols = rng.randint(low, high), rng.randint(low, high)
    # Coprime sides and few blocks make the way long.
    while size != "small" and math.gcd(rows, cols) > 1:
        cols -= 1
    blocks = min(rng.randint(0, most) if size == "small" else most, rows * cols - 1)
    start, *blocked = [(i // cols + 1, i % cols + 1) for i in rng.sample(range(rows * cols), blocks + 1)]
    print(rows, cols, blocks)
    for block in blocked:
        print(*block)
    print(*start, rng.choice(["NE", "NW", "SE", "SW"]))


if __name__ == "__main__":
    main()
