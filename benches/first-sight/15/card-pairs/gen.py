"""Prints an input for card-pairs: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 700 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        pairs = rng.randint(5 if large else 1, 6)
        cards = rng.sample(range(1, 7), pairs) * 2 + [0] * (16 - 2 * pairs)
        rng.shuffle(cards)
        for row in range(4):
            print(*cards[4 * row : 4 * row + 4])
        print(rng.randrange(4), rng.randrange(4))


if __name__ == "__main__":
    main()
