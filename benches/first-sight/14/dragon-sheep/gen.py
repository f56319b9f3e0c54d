"""Prints an input for dragon-sheep: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 2 if large else rng.randint(1, 3)
    print(cases)
    for _ in range(cases):
        height, width = (5, 5) if large else (rng.randint(3, 5), rng.randint(3, 5))
        rows = [["#" if r > 0 and rng.random() < 0.25 else "." for _ in range(width)] for r in range(height)]
        for col in rng.sample(range(width), 5 if large else rng.randint(1, 3)):
            rows[0][col] = "S"
        rows[-1][rng.randrange(width)] = "D"
        print(height, width)
        print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
