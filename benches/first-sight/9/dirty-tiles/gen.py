"""Prints an input for dirty-tiles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(50 if large else rng.randint(1, 5)):
        w, h = (20, 20) if large else (rng.randint(1, 10), rng.randint(1, 10))
        furniture = 0.15 if large else rng.choice([0.0, 0.15, 0.35])
        dirty = 10 if large else rng.randint(0, min(10, w * h - 1))
        tiles = ["x" if rng.random() < furniture else "." for _ in range(w * h)]
        robot, *spots = rng.sample(range(w * h), dirty + 1)
        tiles[robot] = "o"
        for spot in spots:
            tiles[spot] = "*"
        print(w, h)
        for r in range(h):
            print("".join(tiles[r * w : (r + 1) * w]))
    print(0, 0)


if __name__ == "__main__":
    main()
