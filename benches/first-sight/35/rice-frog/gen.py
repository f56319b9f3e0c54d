"""Prints an input for rice-frog: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    rows, cols = (rng.randint(2, 9), rng.randint(2, 9)) if size == "small" else (5000, 5000)
    wanted = {"small": rng.randint(3, rows * cols * 3 // 4), "max": 5000, "large": 6000}[size]
    plants: set[tuple[int, int]] = set()
    while len(plants) < wanted:
        r, c = rng.randint(1, rows), rng.randint(1, cols)
        plants.add((r, c))
        if size != "small" and rng.random() < 0.02:
            dr, dc = rng.randint(50, 900), rng.randint(-900, 900)
            for k in range(-100, 101):
                if 1 <= r + k * dr <= rows and 1 <= c + k * dc <= cols and len(plants) < wanted:
                    plants.add((r + k * dr, c + k * dc))
    print(rows, cols)
    print(wanted)
    for r, c in rng.sample(sorted(plants), wanted):
        print(r, c)


if __name__ == "__main__":
    main()
