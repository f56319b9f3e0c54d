"""Prints an input for hex-walk: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    steps: list[str] = []
    for _ in range(20 if large else rng.randint(1, 4)):
        weights = [rng.randint(1, 5) for _ in range(6)]
        steps += rng.choices(["n", "ne", "se", "s", "sw", "nw"], weights, k=180_000 if large else rng.randint(1, 30))
    print(",".join(steps))


if __name__ == "__main__":
    main()
