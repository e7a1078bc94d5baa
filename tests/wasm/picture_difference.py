"""picture_difference.py FILE FILE

Prints how far apart two pictures are where they differ most, from 0 to 255. That is the mean over a
square of a letter's size, so that a wrong letter shows and a softer edge does not. It fails unless
their sizes, and the number and the delays of their frames, are the same.
"""

import sys

from PIL import Image, ImageChops, ImageSequence

SQUARE = 12


def difference(one: Image.Image, other: Image.Image) -> int:
    assert one.size == other.size, (one.size, other.size)
    assert one.info.get("duration") == other.info.get("duration")
    apart = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
    return max(apart.reduce(SQUARE).tobytes())


def main() -> None:
    files = [ImageSequence.Iterator(Image.open(path)) for path in sys.argv[1:]]
    print(max(difference(*frames) for frames in zip(*files, strict=True)))


main()
