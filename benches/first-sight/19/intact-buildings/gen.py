"""Prints an input for intact-buildings: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (1500, 1500) if large else (rng.randint(1, 10), rng.randint(1, 10))
    top = 1000 if large else 10
    skills = 400_000 if large else rng.randint(1, 20)
    print(height, width)
    for _ in range(height):
        print(" ".join(map(str, rng.choices(range(1, top + 1), k=width))))
    print(skills)
    for _ in range(skills):
        r1, r2 = sorted(rng.choices(range(height), k=2))
        c1, c2 = sorted(rng.choices(range(width), k=2))
        print(f"{rng.randint(1, 2)} {r1} {c1} {r2} {c2} {rng.randint(1, top // 2)}")


if __name__ == "__main__":
    main()
