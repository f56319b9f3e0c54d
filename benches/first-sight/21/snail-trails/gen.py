"""Prints an input for snail-trails: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 900 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        side = rng.randint(26, 60) if large else rng.randint(2, 12)
        squares = [f"{chr(65 + c)}{r + 1}" for r in range(side) for c in range(min(side, 26)) if r or c]
        barriers = rng.sample(squares, rng.randint(100, 200) if large else rng.randint(1, len(squares) // 4 + 1))
        print(side, len(barriers))
        print("\n".join(barriers))


if __name__ == "__main__":
    main()
