"""Prints an input for lava-lagoon: gen.py SEED small|large."""

import random
import sys


def skyline(rng: random.Random, width: int, tallest: int, pieces: int) -> list[tuple[int, int]]:
    """The corners of a line of roofs from x = 0 to x = width; all numbers are later doubled."""
    cuts = [0, *sorted(rng.sample(range(1, width), pieces - 1)), width]
    corners: list[tuple[int, int]] = []
    for i in range(pieces):
        y = rng.randint(1, tallest)
        corners += [(cuts[i], y), (cuts[i + 1], y)]
    return corners


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    width = 3000 if large else rng.randint(1, 12)
    tallest = 1500 if large else rng.randint(1, 6)
    upper, lower = (skyline(rng, width, tallest, 350 if large else rng.randint(1, width)) for _ in range(2))
    loop = upper + [(x, -y) for x, y in reversed(lower)]
    if rng.random() < 0.5:
        loop = [(y, x) for x, y in loop]
    start = rng.randrange(len(loop))
    loop = loop[start:] + loop[:start]
    for (x, y), (u, v) in zip(loop, loop[1:] + loop[:1], strict=True):
        if (x, y) != (u, v):
            way = "R" if u > x else "L" if u < x else "D" if v > y else "U"
            print(f"{way} {2 * (abs(u - x) + abs(v - y))} (#{rng.getrandbits(24):06x})")


if __name__ == "__main__":
    main()
