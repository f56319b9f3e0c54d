"""Prints an input for flatworld-robots: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    width, height = (rng.randint(0, 5), rng.randint(0, 5)) if size == "small" else (50, 50)
    print(width, height)
    for _ in range({"small": rng.randint(1, 12), "max": 1000, "large": 200_000}[size]):
        print(rng.randint(0, width), rng.randint(0, height), rng.choice("NESW"))
        print("".join(rng.choices("LRFF", k=rng.randint(1, 20) if size == "small" else 99)))


if __name__ == "__main__":
    main()
