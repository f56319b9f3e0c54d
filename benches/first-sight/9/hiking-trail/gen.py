"""Prints an input for hiking-trail: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 150 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        n = 10 if large else rng.randint(3, 8)
        if large or rng.random() < 0.3:
            # A rough slope has far more trails than noise does.
            land = [2 * (r + c) + rng.randint(1, 3) for r in range(n) for c in range(n)]
        else:
            top = rng.choice([3, 9, 20])
            land = [rng.randint(1, top - 1) for _ in range(n * n)]
            for peak in rng.sample(range(n * n), rng.randint(1, 5)):
                land[peak] = top
        print(n, rng.randint(1, 5))
        for r in range(n):
            print(*land[r * n : (r + 1) * n])


if __name__ == "__main__":
    main()
