"""Prints an input for scattering-ants: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    ants, asked, near = {
        "small": (rng.randint(0, 200), rng.randint(1, 30), 5),
        "max": (30_000, 50_000, 70),
        "large": (25_000, 100_000, 65),
    }[size]
    print(ants, asked)
    for _ in range(asked):
        span = near if rng.random() < 0.9 else 10**9
        print(rng.randint(-span, span), rng.randint(-span, span))


if __name__ == "__main__":
    main()
