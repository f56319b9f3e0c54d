"""Prints an input for rotated-squares: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 8, "max": 5, "large": 700}[size]):
        side = rng.randint(1, 8) if size == "small" else 100
        n = rng.randint(1, min(side, 3 if size == "small" else 10))
        letters = "ABCD"[: rng.randint(2, 4)]
        big = ["".join(rng.choices(letters, k=side)) for _ in range(side)]
        r, c = rng.randint(0, side - n), rng.randint(0, side - n)
        small = [row[c : c + n] for row in big[r : r + n]]
        for _ in range(rng.randrange(4)):
            small = ["".join(column) for column in zip(*reversed(small), strict=True)]
        print(side, n)
        print("\n".join(big + small))
    print(0, 0)


if __name__ == "__main__":
    main()
