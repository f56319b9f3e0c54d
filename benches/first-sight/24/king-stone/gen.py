"""Prints an input for king-stone: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    squares = [file + rank for file in "ABCDEFGH" for rank in "12345678"]
    cases = 80_000 if large else 20
    print(cases)
    for _ in range(cases):
        moves = 50 if large else rng.randint(1, 50)
        print(*rng.sample(squares, 2), moves)
        print("\n".join(rng.choices(["R", "L", "B", "T", "RT", "LT", "RB", "LB"], k=moves)))


if __name__ == "__main__":
    main()
