"""Prints an input for token-nails: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height = 200 if large else 2 * rng.randint(1, 6)
    width = 199 if large else 2 * rng.randint(1, 8) + 1
    for r in range(height):
        # The last row has all its nails, so every token ends in a slot.
        share = 1.0 if r in (0, height - 1) else 0.8
        print("".join("*" if (r + c) % 2 == 0 and rng.random() < share else "." for c in range(width)))
    print()
    for _ in range(1500 if large else rng.randint(1, 8)):
        print("".join(rng.choices("LR", k=height)))


if __name__ == "__main__":
    main()
