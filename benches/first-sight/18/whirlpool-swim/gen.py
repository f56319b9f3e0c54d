"""Prints an input for whirlpool-swim: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 50 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        side = 250 if large else rng.randint(2, 15)
        weights = [5, 2, 3] if large else [5, rng.randint(0, 4), rng.randint(0, 6)]
        sea = [rng.choices("012", weights, k=side) for _ in range(side)]
        ends = [divmod(at, side) for at in rng.sample(range(side * side), 2)]
        for r, c in ends:
            sea[r][c] = "0"
        print(side)
        print("\n".join(" ".join(row) for row in sea))
        for r, c in ends:
            print(r, c)


if __name__ == "__main__":
    main()
