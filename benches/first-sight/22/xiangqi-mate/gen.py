"""Prints an input for xiangqi-mate: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    near = [(r, c) for r in range(1, 6) for c in range(2, 9)]
    anywhere = [(r, c) for r in range(1, 11) for c in range(1, 10)]
    for _ in range(200_000 if large else 40):
        black = (rng.randint(1, 3), rng.randint(4, 6))
        reds = {(rng.randint(8, 10), rng.randint(4, 6)): "G"}
        for kind in rng.sample("RRHHCC", rng.randint(3, 6)):
            place = rng.choice(near if rng.random() < 0.8 else anywhere)
            if place != black:
                reds.setdefault(place, kind)
        lines = "".join(f"{kind} {r} {c}\n" for (r, c), kind in reds.items())
        print(f"{len(reds)} {black[0]} {black[1]}\n{lines}")
    print("0 0 0")


if __name__ == "__main__":
    main()
