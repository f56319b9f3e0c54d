"""Prints an input for swapping-knights: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 6, "max": 13, "large": 8000}[size]
    jumps = [[b for b in range(25) if abs((a // 5 - b // 5) * (a % 5 - b % 5)) == 2] for a in range(25)]
    print(cases)
    for _ in range(cases):
        pieces = list("111110111100 110000100000")
        gap = before = 12
        for _ in range(rng.randint(0 if size == "small" else 8, 18)):
            before, gap = gap, rng.choice([place for place in jumps[gap] if place != before])
            pieces[before], pieces[gap] = pieces[gap], " "
        for r in range(5):
            print("".join(pieces[r * 5 : r * 5 + 5]))


if __name__ == "__main__":
    main()
