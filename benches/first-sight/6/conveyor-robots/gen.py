"""Write an input for conveyor-robots: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 200 if large else rng.randint(2, 8)
    print(n, 2 * n if large else rng.randint(1, 2 * n))
    print(*(rng.randint(1, 1000 if large else 12) for _ in range(2 * n)))


if __name__ == "__main__":
    main()
