"""Write an input for trailheads: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1100, 1100) if large else (rng.randint(8, 16), rng.randint(8, 16))
    for r in range(rows):
        heights = ((r + c) % 10 if rng.random() < 0.85 else rng.randrange(10) for c in range(cols))
        print("".join(map(str, heights)))


if __name__ == "__main__":
    main()
