"""Print random blocks of one or two tiles on a 4 by 4 board."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    blocks = 700_000 if large else rng.randint(1, 200)
    print(blocks)
    for _ in range(blocks):
        kind = rng.randint(1, 3)
        print(kind, rng.randint(0, 3 - (kind == 3)), rng.randint(0, 3 - (kind == 2)))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
