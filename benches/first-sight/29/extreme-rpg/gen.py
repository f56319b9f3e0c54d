"""Prints an input for extreme-rpg: gen.py SEED small|max|large."""

import random
import sys

CHARMS = ["HR", "RE", "CO", "EX", "DX", "HU", "CU"]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 1, "large": 500}[size]
    print(cases)
    for _ in range(cases):
        small = size == "small"
        rows, cols = (rng.randint(2, 6), rng.randint(2, 6)) if small else (100, 100)
        weights = [6, 2, 1, 3, 6] if small else [900, 50, 0.5, 40, 60]
        tiles = rng.choices(".#^&B", weights, k=rows * cols)
        hero, boss = rng.sample(range(rows * cols), 2)
        tiles[hero], tiles[boss] = "@", "M"
        print(rows, cols)
        for r in range(rows):
            print("".join(tiles[r * cols : (r + 1) * cols]))
        print("".join(rng.choices("LRUD", k=rng.randint(1, 100) if small else 5000)))
        places = [(tile, i // cols + 1, i % cols + 1) for i, tile in enumerate(tiles) if tile in "&MB"]
        for tile, r, c in places:
            if tile != "B":
                name = "".join(rng.choices("abcdeXYZ", k=rng.randint(1, 10)))
                top = 12 if small or tile == "M" else 4
                print(r, c, name, rng.randint(1, top), rng.randint(1, top), rng.randint(1, 2 * top), rng.randint(1, 12))
        for tile, r, c in places:
            if tile == "B":
                kind = rng.choice("WAOOO")
                print(r, c, kind, rng.choice(CHARMS) if kind == "O" else rng.randint(1, 8))
        print()


if __name__ == "__main__":
    main()
