"""Prints an input for energy-medicines: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    small = size == "small"
    cases = {"small": 10, "max": 1, "large": 6}[size]
    print(cases)
    for _ in range(cases):
        h, w = (rng.randint(2, 8), rng.randint(2, 8)) if small else (200, 200)
        tiles = rng.choices(".#", weights=[4, 1], k=h * w)
        start, target = rng.sample(range(h * w), 2)
        tiles[start], tiles[target] = "S", "T"
        floor = [i for i, tile in enumerate(tiles) if tile != "#"]
        places = rng.sample(floor, min(len(floor), rng.randint(1, 8) if small else 300))
        if start not in places and (not small or rng.random() < 0.9):
            places[0] = start
        strongest = 5 if small else rng.choice([40, 80, 160])
        print(h, w)
        print("\n".join("".join(tiles[r * w : (r + 1) * w]) for r in range(h)))
        print(len(places))
        for place in places:
            print(place // w + 1, place % w + 1, rng.randint(1, strongest))


if __name__ == "__main__":
    main()
