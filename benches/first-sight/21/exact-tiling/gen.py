"""Prints an input for exact-tiling: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 200 if large else rng.randint(2, 6)
    print(cases)
    for _ in range(cases):
        count = 7 if large else rng.randint(1, 6)
        low, high = (7, 10) if large else (3, 6)
        height, width = rng.randint(low, high), rng.randint(low, high)
        # Cut the board into tiles, then often replace one so that they may no longer fit.
        tiles = [(height, width)]
        while len(tiles) < count:
            tiles.sort(key=lambda tile: tile[0] * tile[1])
            short, long = sorted(tiles.pop())
            cut = rng.randint(1, long - 1)
            tiles += [(short, cut), (long - cut, short)]
        rng.shuffle(tiles)
        if rng.random() < 0.6:
            tiles[0] = (rng.randint(1, 5), rng.randint(1, 5))
        print(count, height, width)
        for a, b in tiles:
            print(a, b)


if __name__ == "__main__":
    main()
