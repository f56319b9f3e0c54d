"""Prints a random class of pupils with four friends each: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 64 if large else rng.randint(3, 7)
    ids = range(1, n * n + 1)
    print(n)
    for pupil in rng.sample(ids, len(ids)):
        print(pupil, *[other for other in rng.sample(ids, 5) if other != pupil][:4])


if __name__ == "__main__":
    main()
