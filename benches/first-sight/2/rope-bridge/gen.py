"""Print random pulls on the head of a rope."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    for _ in range(60_000 if large else rng.randint(1, 60)):
        print(rng.choice("UDLR"), rng.randint(1, 19))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
