"""Prints an input for palindrome-paths: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (300, 300) if large else (rng.randint(1, 10), rng.randint(1, 10))
    rows = [rng.choices("ab", [9 if large else 4, 1], k=width) for _ in range(height)]
    rows[0][0] = rows[-1][-1] = "a"
    print(height, width)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
