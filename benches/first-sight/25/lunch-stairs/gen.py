"""Prints an input for lunch-stairs: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 2500 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = rng.randint(4, 10)
        people = 10 if large else rng.randint(1, 10)
        room = [1] * people + [rng.randint(2, 10), rng.randint(2, 10)]
        room += [0] * (side * side - len(room))
        rng.shuffle(room)
        print(side)
        for row in range(side):
            print(*room[row * side : (row + 1) * side])


if __name__ == "__main__":
    main()
