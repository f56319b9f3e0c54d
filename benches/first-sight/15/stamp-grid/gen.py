"""Prints an input for stamp-grid: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 500 if large else rng.randint(4, 10)
    print(cases)
    for _ in range(cases):
        side = rng.randint(50, 70) if large else rng.randint(1, 8)
        size = rng.randint(4, 14) if large else rng.randint(1, side)
        density = rng.uniform(0.2, 0.7)
        ink = [(r, c) for r in range(size) for c in range(size) if rng.random() < density]
        painting = [["."] * side for _ in range(side)]
        for _ in range(rng.randint(1, 3 * side if large else side)):
            ink = [(c, size - 1 - r) for r, c in ink]
            top, left = rng.randint(0, side - size), rng.randint(0, side - size)
            for r, c in ink:
                painting[top + r][left + c] = "*"
        for _ in range(rng.choice([0, 1, 3])):
            painting[rng.randrange(side)][rng.randrange(side)] = rng.choice("*.")
        inked = set(ink)
        print(f"\n{side}")
        print("\n".join("".join(row) for row in painting))
        print(size)
        print("\n".join("".join("*" if (r, c) in inked else "." for c in range(size)) for r in range(size)))


if __name__ == "__main__":
    main()
