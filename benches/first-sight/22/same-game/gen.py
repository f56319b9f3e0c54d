"""Prints an input for same-game: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    games = 3000 if large else rng.randint(1, 4)
    print(games)
    for _ in range(games):
        colours = "RGB" if large else rng.choice(["RGB", "RGB", "RG", "RRRGB", "B"])
        print()
        for _ in range(10):
            print("".join(rng.choices(colours, k=15)))


if __name__ == "__main__":
    main()
