"""Prints an input for blinking-patches: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (2000, 2000) if large else (rng.randint(1, 9), rng.randint(1, 9))
    queries = 300000 if large else 25
    colour = [[(row + col) % 2 for col in range(cols)] for row in range(rows)]
    for _ in range(2000 if large else rng.choice([0, 1, 2, 20])):
        colour[rng.randrange(rows)][rng.randrange(cols)] ^= 1
    print(rows, cols, queries)
    print("\n".join("".join(map(str, line)) for line in colour))
    for _ in range(queries):
        print(rng.randint(1, rows), rng.randint(1, cols), rng.randint(1, rng.choice([5, 50, 10**18])))


if __name__ == "__main__":
    main()
