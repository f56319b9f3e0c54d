"""Prints an input for city-routes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 16 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        rows, cols = (500, 500) if large else (rng.randint(1, 20), rng.randint(1, 20))
        city = [rng.choices("012", [80, 5, 15], k=cols) for _ in range(rows)]
        city[0][0] = city[-1][-1] = "0"
        print(rows, cols)
        print("\n".join(" ".join(row) for row in city))


if __name__ == "__main__":
    main()
