"""Prints an input for hill-climb: gen.py SEED small|large."""

import random
import sys
from string import ascii_lowercase


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows = 2200 if large else rng.randint(2, 20)
    cols = 2200 if large else rng.randint(30, 70)
    rough = 0.2 if large else rng.choice([0.0, 0.1, 0.2, 0.35])
    start = (rng.randrange(rows // 2), 0)
    summit = (rng.randrange(rows // 2, rows), cols - 1)
    for r in range(rows):
        # A slope that rises to the right, with pits and crags. The pits are never as low as `a`.
        row = [
            rng.choice(ascii_lowercase[1:]) if rng.random() < rough else ascii_lowercase[c * 26 // cols]
            for c in range(cols)
        ]
        for mark, place in (("S", start), ("E", summit)):
            if place[0] == r:
                row[place[1]] = mark
        print("".join(row))


if __name__ == "__main__":
    main()
