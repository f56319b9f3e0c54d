"""Prints an input for monkey-map: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 50 if large else rng.randint(2, 5)
    net = [(1, 2), (1, 1), (0, 2), (0, 1)] if large or rng.random() < 0.5 else [(2, 1), (0, 3), (2, 2)]
    for band, (skip, faces) in enumerate(net):
        for r in range(side):
            row = rng.choices(".#", [9, 1], k=faces * side)
            if band == 0 and r == 0:
                row[:2] = [".", "."]
            print(" " * (skip * side) + "".join(row))
    print()
    legs = 1_200_000 if large else rng.randint(5, 40)
    lengths = rng.choices(range(1, side + 1), k=legs + 1)
    turns = rng.choices("LR", k=legs)
    print("".join(f"{length}{turn}" for length, turn in zip(lengths, turns, strict=False)) + str(lengths[-1]))


if __name__ == "__main__":
    main()
