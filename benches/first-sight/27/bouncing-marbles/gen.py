"""Prints an input for bouncing-marbles: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 100, "large": 1500}[size]
    print(cases)
    for _ in range(cases):
        side = rng.randint(1, 7) if size == "small" else 50
        marbles = rng.randint(0, side * side // rng.choice([1, 4, 16]))
        print(side, marbles)
        places = rng.sample(range(side * side), marbles)
        sys.stdout.write("".join(f"{p // side + 1} {p % side + 1} {rng.choice('UDLR')}\n" for p in places))


if __name__ == "__main__":
    main()
