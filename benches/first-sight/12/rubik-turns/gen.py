"""Prints an input for rubik-turns: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    turns = [face + sense for face in "UDFBLR" for sense in "+-"]
    cases = 1000 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        n = rng.randint(500, 1000) if large else rng.randint(1, rng.choice([3, 30]))
        print(n)
        print(*rng.choices(turns, k=n))


if __name__ == "__main__":
    main()
