"""Prints an input for abbott-maze: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for case in range(6000 if large else rng.randint(1, 5)):
        side = 9 if large else rng.randint(3, 9)
        along = rng.randint(1, side)
        entrance = rng.choice([f"1 {along} S", f"{side} {along} N", f"{along} 1 E", f"{along} {side} W"])
        lines = [f"Maze{case}", f"{entrance} {rng.randint(1, side)} {rng.randint(1, side)}"]
        for row in range(1, side + 1):
            for col in range(1, side + 1):
                signs = [way + "".join(rng.sample("LFR", rng.randint(1, 3))) for way in "NESW" if rng.random() < 0.85]
                if signs:
                    lines.append(f"{row} {col} {' '.join(signs)} *")
        print("\n".join(lines))
        print(0)
    print("END")


if __name__ == "__main__":
    main()
