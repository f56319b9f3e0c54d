"""Prints an input for checked-kings: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(250000 if large else rng.randint(1, 20)):
        while True:
            places = rng.sample(range(64), rng.randint(2, 16))
            white, black = places[:2]
            if max(abs(white // 8 - black // 8), abs(white % 8 - black % 8)) > 1:
                break
        squares = ["."] * 64
        pieces = ["K", "k", *rng.choices("ppppnbrqPPPPNBRQ", k=len(places) - 2)]
        for place, piece in zip(places, pieces, strict=True):
            squares[place] = piece
        print("\n".join("".join(squares[r : r + 8]) for r in range(0, 64, 8)), end="\n\n")
    print("\n".join(["." * 8] * 8))


if __name__ == "__main__":
    main()
