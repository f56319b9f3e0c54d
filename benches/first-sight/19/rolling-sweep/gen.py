"""Prints an input for rolling-sweep: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(900 if large else rng.randint(1, 5)):
        low, high = (8, 12) if large else (1, 6)
        height, width = rng.randint(low, high), rng.randint(low, high)
        rows = [["."] * width for _ in range(height)]
        for _ in range(rng.randint(0, height * width // 8)):
            rows[rng.randrange(height)][rng.randrange(width)] = "*"
        print(height, width)
        print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
