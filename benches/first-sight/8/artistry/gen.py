"""Prints an input for artistry: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 901 if large else 2 * rng.randint(1, 14) + 1
    colours = 10 if large else rng.randint(2, 10)
    print(n)
    above = [rng.randint(1, colours) for _ in range(n)]
    for _ in range(n):
        # A cell often copies a neighbour, so that groups have many sizes.
        row: list[int] = []
        for c in range(n):
            row.append(rng.choice([above[c], row[-1] if row else above[c], rng.randint(1, colours)]))
        print(*row)
        above = row


if __name__ == "__main__":
    main()
