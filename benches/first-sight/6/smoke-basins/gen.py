"""Write an input for smoke-basins: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1900, 1900) if large else (rng.randint(4, 12), rng.randint(4, 12))
    for _ in range(rows):
        print("".join(rng.choices("0123456789" + "9" * 7, k=cols)))


if __name__ == "__main__":
    main()
