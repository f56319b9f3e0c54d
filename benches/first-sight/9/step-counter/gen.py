"""Prints an input for step-counter: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    h, w = (131, 131) if large else (rng.randint(2, 11), rng.randint(2, 11))
    rocks = 0.13 if large else rng.choice([0.1, 0.25, 0.45])
    garden = [["#" if rng.random() < rocks else "." for _ in range(w)] for _ in range(h)]
    r, c = (h // 2, w // 2) if large else (rng.randrange(h), rng.randrange(w))
    garden[r][c] = "S"
    # The start always has a plot beside it, so that spare steps can be used up.
    garden[r][(c + 1) % w] = "."
    print(2500 if large else rng.randint(0, 50))
    for row in garden:
        print("".join(row))


if __name__ == "__main__":
    main()
