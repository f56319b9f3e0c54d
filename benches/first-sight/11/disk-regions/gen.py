"""Prints an input for disk-regions: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows = 3000 if large else rng.randint(1, 16)
    digits = 750 if large else rng.randint(1, 5)
    print(rows, digits)
    for _ in range(rows):
        print(f"{rng.getrandbits(4 * digits):0{digits}x}")


if __name__ == "__main__":
    main()
