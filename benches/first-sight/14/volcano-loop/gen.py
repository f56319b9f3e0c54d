"""Prints an input for volcano-loop: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    half = 70 if large else rng.randint(3, 15)
    side = 2 * half + 1
    digits = "123456789" if large else "123456789"[: rng.randint(4, 9)]
    rows = [rng.choices(digits, k=side) for _ in range(side)]
    rows[half][half] = "@"
    rows[rng.randint(0, half // 6)][half] = "S"
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
