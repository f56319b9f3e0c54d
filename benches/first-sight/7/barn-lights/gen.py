"""Prints an input for barn-lights: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 30 if large else 8
    print(cases)
    for _ in range(cases):
        n = 100 if large else rng.randint(2, 6)
        m = 20000 if large else rng.randint(1, 3 * n * n)
        spread = rng.randint(2, 5) if large else rng.randint(1, 3)
        switches = [(1, 1, 1, 2)]
        if large:
            # Most rooms are lit from the left or from above, so that Bessie gets far.
            for x in range(1, n + 1):
                for y in range(1, n + 1):
                    if x + y > 2 and (x + y < 10 or rng.random() < 0.9):
                        from_left = x == 1 or (y > 1 and rng.random() < 0.5)
                        switches.append((x, y - 1, x, y) if from_left else (x - 1, y, x, y))
        while len(switches) < m:
            x, y = rng.randint(1, n), rng.randint(1, n)
            a, b = x + rng.randint(-spread, spread), y + rng.randint(-spread, spread)
            if 1 <= a <= n and 1 <= b <= n:
                switches.append((x, y, a, b))
        rng.shuffle(switches)
        print(n, m)
        print("\n".join(f"{x} {y} {a} {b}" for x, y, a, b in switches))


if __name__ == "__main__":
    main()
