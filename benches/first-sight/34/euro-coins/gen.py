"""Prints an input for euro-coins: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 2, "max": 1, "large": 3}[size]):
        small = size == "small"
        rows, cols = (rng.randint(1, 5), rng.randint(1, 5)) if small else (10, 10)
        wanted = min(rng.randint(1, 5), rows * cols) if small else 20
        lands = [(1, 1, rows, cols)]
        while len(lands) < wanted:
            i = rng.randrange(len(lands))
            r1, c1, r2, c2 = lands[i]
            if r1 < r2 and rng.random() < 0.5:
                cut = rng.randrange(r1, r2)
                lands[i : i + 1] = [(r1, c1, cut, c2), (cut + 1, c1, r2, c2)]
            elif c1 < c2:
                cut = rng.randrange(c1, c2)
                lands[i : i + 1] = [(r1, c1, r2, cut), (r1, cut + 1, r2, c2)]
        print(wanted)
        for initial, land in zip(rng.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", wanted), lands, strict=True):
            print(initial + "".join(rng.choices("aeilnorst", k=6)), *land)
    print(0)


if __name__ == "__main__":
    main()
