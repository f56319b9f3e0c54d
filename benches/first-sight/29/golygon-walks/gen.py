"""Prints an input for golygon-walks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 10, "large": 60}[size]
    print(cases)
    for _ in range(cases):
        longest = rng.choice([1, 3, 7, 7, 8, 8, 11, 15, 16] if size == "small" else [15, 16, 19, 20])
        spread = 2 * longest
        points = [(x, y) for x in range(-spread, spread + 1) for y in range(-spread, spread + 1) if x or y]
        works = rng.sample(points, rng.randint(0, 10) if size == "small" else 50)
        print(longest)
        print(len(works))
        for point in works:
            print(*point)


if __name__ == "__main__":
    main()
