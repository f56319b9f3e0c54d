"""Prints an input for amphipods: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    depths = [2, 3, 4, 4] if large else [rng.randint(1, 4) for _ in range(rng.randint(1, 3))]
    print(len(depths))
    for depth in depths:
        pods = rng.sample("ABCD" * depth, 4 * depth)
        print(depth)
        print("#" * 13)
        print("#" + "." * 11 + "#")
        for level in range(depth):
            rooms = "#".join(pods[4 * level : 4 * level + 4])
            print(f"###{rooms}###" if level == 0 else f"  #{rooms}#")
        print("  " + "#" * 9)


if __name__ == "__main__":
    main()
