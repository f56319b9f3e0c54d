"""Prints an input for claw-machine: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 2000 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = 30 if large else rng.randint(5, 8)
        kinds = rng.randint(2, 100 if large else 5)
        tops = [rng.randint(0, side) for _ in range(side)]
        print(side)
        for r in range(side):
            print(*(rng.randint(1, kinds) if r >= top else 0 for top in tops))
        moves = 1000 if large else rng.randint(1, 50)
        print(moves)
        print(*rng.choices(range(1, side + 1), k=moves))


if __name__ == "__main__":
    main()
