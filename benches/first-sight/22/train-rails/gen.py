"""Prints an input for train-rails: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 40 if large else 10
    print(cases)
    for _ in range(cases):
        n, m = (4, 6) if large else (rng.randint(2, 4), rng.randint(3, 5))
        rails = [[0] * m for _ in range(n)]
        for _ in range(rng.randint(2, 4) if large else rng.randint(0, 2)):
            rails[rng.randrange(n)][rng.randrange(m)] = rng.choice([-1, -1, -1, 1, 2, 3, 4, 5, 6, 7])
        rails[0][0], rails[-1][-1] = 1, rng.randint(1, 2)
        print(n, m)
        print("\n".join(" ".join(map(str, row)) for row in rails))


if __name__ == "__main__":
    main()
