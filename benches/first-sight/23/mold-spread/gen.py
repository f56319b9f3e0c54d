"""Prints an input for mold-spread: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 150 if large else 5
    print(cases)
    for _ in range(cases):
        height, width = (100, 100) if large else (rng.randint(1, 30), rng.randint(1, 30))
        rows = [["0"] * width for _ in range(height)]
        fastest = rng.randint(1, 5)
        for _ in range(rng.randint(1, 12)):
            rows[rng.randrange(height)][rng.randrange(width)] = str(rng.randint(1, fastest))
        print(height, width)
        print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
