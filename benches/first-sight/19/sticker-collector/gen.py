"""Prints an input for sticker-collector: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(400 if large else rng.randint(1, 5)):
        height, width = (100, 100) if large else (rng.randint(1, 8), rng.randint(1, 8))
        length = 50_000 if large else rng.randint(1, 80)
        rows = [rng.choices("...**#", k=width) for _ in range(height)]
        rows[rng.randrange(height)][rng.randrange(width)] = rng.choice("NSLO")
        print(height, width, length)
        print("\n".join("".join(row) for row in rows))
        print("".join(rng.choices("DEFFF", k=length)))
    print(0, 0, 0)


if __name__ == "__main__":
    main()
