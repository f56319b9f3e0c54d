"""Prints an input for tetris-tucks: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 6000 if large else 10
    print(cases)
    for _ in range(cases):
        top = rng.randint(4, 18)
        shaft = rng.randrange(10)
        for r in range(20):
            row = ["0" if r < top else "1"] * 10
            shaft = min(9, max(0, shaft + rng.choice([-1, 0, 0, 0, 1])))
            for c in range(shaft, min(10, shaft + rng.choice([1, 1, 2, 2, 3, 4]))):
                row[c] = "0"
            if rng.random() < 0.3:
                row[rng.randrange(10)] = "0"
            print("".join(row))


if __name__ == "__main__":
    main()
