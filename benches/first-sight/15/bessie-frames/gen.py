"""Prints an input for bessie-frames: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 28 if large else rng.randint(3, 10)
    share = 0.3 if large else rng.uniform(0.15, 0.5)
    rows = [["B" if rng.random() < share else "A" for _ in range(side)] for _ in range(side)]
    for _ in range(rng.randint(2, 4)):
        rows[rng.randrange(side)][rng.randrange(side)] = rng.choice("CDZ")
    print(side)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
