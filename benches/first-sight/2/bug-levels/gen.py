"""Print a number of minutes and a random 5 by 5 map of bugs with an empty middle."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    print(700 if large else rng.choice([1, 2, 7, 10, 25, 200]))
    for r in range(5):
        print("".join("." if r == c == 2 else rng.choice(".#") for c in range(5)))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
