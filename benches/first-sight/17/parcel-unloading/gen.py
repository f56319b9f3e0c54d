"""Prints an input for parcel-unloading: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 400 if large else 3
    print(cases)
    for _ in range(cases):
        side = 50 if large else rng.randint(2, 12)
        longest = 5 if large else rng.randint(1, min(side, 5))
        piled = [0] * side
        lines: list[str] = []
        for number in rng.sample(range(1, 101), 100 if large else rng.randint(1, 25)):
            height, width = rng.randint(1, longest), rng.randint(1, longest)
            col = rng.randint(0, side - width)
            top = max(piled[col : col + width]) + height
            if top <= side:
                piled[col : col + width] = [top] * width
                lines.append(f"{number} {height} {width} {col + 1}")
        print(side, len(lines))
        print("\n".join(lines))


if __name__ == "__main__":
    main()
