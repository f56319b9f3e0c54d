"""Print a number of cases, each a random dish of stem cells and a number of hours."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    cases = 50 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        n, m, hours = (50, 50, 300) if large else (rng.randint(1, 6), rng.randint(1, 6), rng.randint(1, 40))
        print(n, m, hours)
        for _ in range(n):
            print(*(rng.randint(1, 10) if rng.random() < 0.5 else 0 for _ in range(m)))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
