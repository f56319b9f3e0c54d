"""Prints an input for magpie-bridge: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 20 if large else 10
    print(cases)
    for _ in range(cases):
        side = 200 if large else rng.randint(2, 10)
        weights = [rng.randint(10, 25 if large else 60), 70] + [1] * 19
        rows = [rng.choices(range(21), weights, k=side) for _ in range(side)]
        rows[0][0] = rows[-1][-1] = 1
        print(side, rng.randint(2, 20))
        for row in rows:
            print(*row)


if __name__ == "__main__":
    main()
