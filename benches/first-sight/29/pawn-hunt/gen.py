"""Prints an input for pawn-hunt: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 4), "max": 1, "large": 10}[size]
    print(cases)
    for _ in range(cases):
        side, pawns = (rng.choice([4, 10, 50]), rng.randint(1, 8)) if size == "small" else (50, 15)
        spots = [divmod(spot, side) for spot in rng.sample(range(side * side), pawns + 1)]
        print(*spots[0])
        print(pawns)
        for spot in spots[1:]:
            print(*spot)


if __name__ == "__main__":
    main()
