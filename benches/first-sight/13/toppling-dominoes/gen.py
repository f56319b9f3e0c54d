"""Prints an input for toppling-dominoes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (1500, 1500) if large else (rng.randint(1, 10), rng.randint(1, 10))
    rounds = 260_000 if large else rng.randint(1, 30)
    tallest = 5 if large else rng.randint(2, 5)
    print(n, m, rounds)
    for _ in range(n):
        print(" ".join(map(str, rng.choices(range(1, tallest + 1), k=m))))
    for _ in range(rounds):
        print(rng.randint(1, n), rng.randint(1, m), rng.choice("EWSN"))
        print(rng.randint(1, n), rng.randint(1, m))


if __name__ == "__main__":
    main()
