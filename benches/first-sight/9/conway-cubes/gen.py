"""Prints an input for conway-cubes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    h, w = (20, 20) if large else (rng.randint(2, 8), rng.randint(2, 8))
    active = 0.45 if large else rng.choice([0.25, 0.45, 0.7])
    print(30 if large else rng.randint(0, 7))
    for _ in range(h):
        print("".join("#" if rng.random() < active else "." for _ in range(w)))


if __name__ == "__main__":
    main()
