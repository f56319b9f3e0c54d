"""Prints an input for stuck-cows: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 300 if large else 3
    print(cases)
    for _ in range(cases):
        cows = 1000 if large else rng.randint(1, 20)
        places = range(1001 if large else cows + rng.randint(0, 10))
        print(cows)
        for x, y in zip(rng.sample(places, cows), rng.sample(places, cows), strict=True):
            print(rng.choice("NE"), x, y)


if __name__ == "__main__":
    main()
