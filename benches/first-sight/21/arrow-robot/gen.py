"""Prints an input for arrow-robot: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    steps = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
    for _ in range(100_000 if large else rng.randint(1, 8)):
        height, width = (rng.randint(8 if large else 1, 10) for _ in range(2))
        rows = [rng.choices("NSEW", k=width) for _ in range(height)]
        entry = rng.randrange(width)
        # Random arrows loop almost at once, so lay a longer way first.
        r, c = 0, entry
        seen = {(r, c)}
        for _ in range(rng.randint(0, height * width // 2)):
            ways = [
                ch
                for ch, (dr, dc) in steps.items()
                if 0 <= r + dr < height and 0 <= c + dc < width and (r + dr, c + dc) not in seen
            ]
            if not ways:
                break
            rows[r][c] = way = rng.choice(ways)
            r, c = r + steps[way][0], c + steps[way][1]
            seen.add((r, c))
        print(height, width, entry + 1)
        print("\n".join("".join(row) for row in rows))
    print("0 0 0")


if __name__ == "__main__":
    main()
