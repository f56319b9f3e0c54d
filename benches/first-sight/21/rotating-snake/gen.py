"""Prints an input for rotating-snake: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 1500 if large else rng.randint(2, 12)
    density = 0.05 if large else rng.uniform(0, 0.18)
    rows = [["1" if rng.random() < density else "0" for _ in range(side)] for _ in range(side)]
    for r in range(6 if large else 1):
        for c in range(6 if large else 2):
            rows[r][c] = rows[-1 - r][-1 - c] = "0"
    print(side)
    print("\n".join(" ".join(row) for row in rows))


if __name__ == "__main__":
    main()
