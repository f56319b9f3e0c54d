"""Prints an input for chess-combos: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 120 if large else 4
    print(cases)
    for _ in range(cases):
        count = 4 if large else rng.randint(1, 4)
        names = rng.choices(["rook", "bishop"], k=count)
        if rng.random() < 0.7:
            names[rng.randrange(count)] = "queen"
        print(count)
        for name, spot in zip(names, rng.sample(range(64), count), strict=True):
            print(name, spot // 8 + 1, spot % 8 + 1)


if __name__ == "__main__":
    main()
