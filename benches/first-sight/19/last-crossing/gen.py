"""Prints an input for last-crossing: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 60 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        height = rng.randint(80, 250) if large else rng.randint(2, 9)
        width = 20_000 // height if large else rng.randint(2, 9)
        floods = [f"{r} {c}" for r in range(1, height + 1) for c in range(1, width + 1)]
        rng.shuffle(floods)
        print(height, width)
        print("\n".join(floods))


if __name__ == "__main__":
    main()
