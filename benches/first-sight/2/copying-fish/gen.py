"""Print random fish, a number of rounds and a shark for a 4 by 4 board."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    fish, rounds = (16_000, 13) if large else (rng.randint(1, 10), rng.randint(1, 16))
    print(fish, rounds)
    for _ in range(fish):
        print(rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 8))
    print(rng.randint(1, 4), rng.randint(1, 4))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
