"""Prints an input for stacked-numbers: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 300 if large else rng.randint(2, 8)
    calls = 1_200_000 if large else rng.randint(1, 100)
    numbers = list(range(1, side * side + 1))
    rng.shuffle(numbers)
    print(side, calls)
    for r in range(side):
        print(*numbers[r * side : (r + 1) * side])
    print(*rng.choices(numbers, k=calls))


if __name__ == "__main__":
    main()
