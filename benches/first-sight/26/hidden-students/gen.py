"""Prints an input for hidden-students: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 4000 if large else rng.randint(3, 10)
    print(cases)
    for _ in range(cases):
        side = 6 if large else rng.randint(3, 6)
        hall = ["T"] * rng.randint(1, side - 1) + ["S"] * rng.randint(1, side)
        hall += ["X"] * (side * side - len(hall))
        rng.shuffle(hall)
        print(side)
        for r in range(side):
            print(*hall[r * side : (r + 1) * side])


if __name__ == "__main__":
    main()
