"""Prints an input for trap-rows: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    print(2_500_000 if large else rng.randint(1, 40))
    print("".join(rng.choices(".^", k=100 if large else rng.randint(1, 20))))


if __name__ == "__main__":
    main()
