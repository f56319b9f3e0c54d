"""Print a number of cases, each of five random 5 by 5 plates."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    cases = 2 if large else 1
    print(cases)
    for _ in range(cases):
        density = 0.6 if large else rng.uniform(0.2, 0.5)
        for _ in range(25):
            print(*(int(rng.random() < density) for _ in range(5)))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
