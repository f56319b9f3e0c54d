"""Prints an input for rabbit-race: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    small = size == "small"
    rows, cols = (rng.randint(2, 9) if small else rng.randint(900, 1000) for _ in range(2))
    rabbits, commands = {"small": (rng.randint(1, 6), 12), "max": (2000, 400), "large": (200, 6000)}[size]
    strides = {tag: rng.randint(1, 20 if small else 10**6) for tag in rng.sample(range(1, 10**7), rabbits)}
    tags = list(strides)
    print(commands + 2)
    print(100, rows, cols, rabbits, *(f"{tag} {stride}" for tag, stride in strides.items()))
    for _ in range(commands):
        tag, factor = rng.choice(tags), rng.randint(1, 9)
        if rng.random() < 0.4 and strides[tag] * factor <= 10**9:
            strides[tag] *= factor
            print(300, tag, factor)
        else:
            print(200, rng.randint(1, 6) if small else 100, rng.randint(1, 30 if small else 10**6))
    print(400)


if __name__ == "__main__":
    main()
