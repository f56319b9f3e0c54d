"""Prints an input for lamp-queries: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 5), "max": 1, "large": 12}[size]
    print(cases)
    for case in range(cases):
        side = rng.randint(1, 12) if size == "small" else [10**9, 10**5, 1000][case % 3]
        lamp_count, query_count = (rng.randint(0, 10), rng.randint(0, 15)) if size == "small" else (20000, 20000)
        lamps = [(rng.randrange(side), rng.randrange(side)) for _ in range(lamp_count)]
        print(side)
        print(lamp_count)
        for lamp in lamps:
            print(*lamp)
        print(query_count)
        for _ in range(query_count):
            if lamps and rng.random() < 0.5:
                print(*(min(side - 1, max(0, x + rng.randint(-2, 2))) for x in rng.choice(lamps)))
            else:
                print(rng.randrange(side), rng.randrange(side))


if __name__ == "__main__":
    main()
