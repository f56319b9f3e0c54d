"""Prints an input for tank-shells: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 500 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        height, width = (60, 60) if large else (rng.randint(2, 10), rng.randint(2, 10))
        rows = [rng.choices(".*#-", weights=[14, 5, 1, 2], k=width) for _ in range(height)]
        rows[rng.randrange(height)][rng.randrange(width)] = rng.choice("^v<>")
        length = 16000 if large else rng.randint(1, 100)
        print(height, width)
        print("\n".join("".join(row) for row in rows))
        print(length)
        print("".join(rng.choices("UDLRSS", k=length)))


if __name__ == "__main__":
    main()
