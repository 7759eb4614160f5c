"""Draw the covers of the bundled books: `python scripts/covers.py`.

Each is a poster of a few broad shapes, since it must still read at 24 by 32 half blocks.
"""

import math
import random
from pathlib import Path

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

BOOKS = Path(__file__).resolve().parent.parent / "adventures"
WIDTH, HEIGHT = 360, 480
# Drawn this many times larger, and reduced, for smooth edges.
SCALE = 4


class Poster:
    """A canvas whose coordinates are those of the finished picture."""

    def __init__(self, *sky, size=(WIDTH, HEIGHT)):
        self.size = size
        self.image = Image.new("RGB", (size[0] * SCALE, size[1] * SCALE))
        self.draw = ImageDraw.Draw(self.image, "RGBA")
        self.bands(0, size[1], *sky)

    def bands(self, top, bottom, *colours):
        """Fill the width with a gradient through the colours."""
        stops = [ImageColor.getrgb(colour) for colour in colours]
        for y in range(top * SCALE, bottom * SCALE):
            index, share = divmod((y / SCALE - top) / (bottom - top) * (len(stops) - 1), 1)
            pairs = zip(stops[int(index)], stops[int(index) + 1], strict=True)
            self.draw.line((0, y, self.image.width, y), tuple(round(a + (b - a) * share) for a, b in pairs))

    def shape(self, colour, *points):
        self.draw.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    def box(self, colour, left, top, right, bottom, radius=0):
        self.draw.rounded_rectangle([each * SCALE for each in (left, top, right, bottom)], radius * SCALE, colour)

    def oval(self, colour, x, y, across, down=None):
        down = across if down is None else down
        self.draw.ellipse([each * SCALE for each in (x - across, y - down, x + across, y + down)], colour)

    def line(self, colour, width, *points):
        self.draw.line([(x * SCALE, y * SCALE) for x, y in points], colour, round(width * SCALE), joint="curve")

    def glow(self, colour, x, y, radius):
        light = Image.new("RGB", self.size)
        ImageDraw.Draw(light).ellipse((x - radius, y - radius, x + radius, y + radius), colour)
        light = light.filter(ImageFilter.GaussianBlur(radius * 0.6)).resize(self.image.size, Image.Resampling.BICUBIC)
        self.image.paste(ImageChops.screen(self.image, light))

    def save(self, book, name="cover.png"):
        small = self.image.resize(self.size, Image.Resampling.LANCZOS)
        small.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2).save(BOOKS / book / name, optimize=True)


def curve(*points, steps=24):
    """Give the points along a Bézier curve."""
    last = len(points) - 1
    for step in range(steps + 1):
        t = step / steps
        weights = [math.comb(last, i) * t**i * (1 - t) ** (last - i) for i in range(last + 1)]
        yield tuple(sum(weight * point[axis] for weight, point in zip(weights, points, strict=True)) for axis in (0, 1))


def last_light():
    poster, chance = Poster("#0b1430", "#182c54", "#3d6280", "#3d6280"), random.Random(11)
    for x, y, across in ((40, 46, 120), (310, 30, 110), (20, 236, 130), (340, 222, 70), (90, 262, 120)):
        for shift in range(3):
            poster.oval("#0a122b40", x + shift * 26 - 26, y + shift * 7, across - shift * 16, 11)
    poster.bands(330, HEIGHT, "#16324c", "#08152a")
    for spread, colour in ((84, "#ffd77a2c"), (56, "#ffd77a58"), (28, "#ffe9a8a0")):
        poster.shape(colour, (232, 118), (0, 150 - spread), (0, 150 + spread), (232, 130))
        poster.shape(colour, (232, 118), (360, 108 - spread / 2), (360, 108 + spread / 2), (232, 130))
    for boat in range(11):
        x, y = 10 + boat * 13.5 + chance.uniform(-3, 3), 333 + boat * 7 % 3 * 6
        poster.shape("#070e1e", (x - 5, y), (x + 6, y), (x + 4, y + 3), (x - 4, y + 3))
        poster.shape("#070e1e", (x, y - 13), (x + 5, y - 1), (x - 3, y - 1))
        poster.oval("#ffd77a", x, y - 14, 1.3)

    def edge(y, side):
        return 232 + side * (21 + (y - 150) * 0.075), y

    for top, bottom, lit, shaded in (
        (150, 195, "#f2ead6", "#a9b0b8"),
        (195, 240, "#c8452f", "#84302e"),
        (240, 285, "#e6dfcd", "#9aa3af"),
        (285, 330, "#b03d2c", "#732a2c"),
        (330, 372, "#cfcabd", "#86909f"),
    ):
        poster.shape(lit, edge(top, -1), edge(top, 1), edge(bottom, 1), edge(bottom, -1))
        poster.shape(shaded, edge(top, 0.35), edge(top, 1), edge(bottom, 1), edge(bottom, 0.35))
    for y in (168, 256):
        poster.box("#141c33", 224, y, 232, y + 14, 3)
    poster.box("#141c33", 221, 340, 235, 372, 6)
    poster.glow("#c99a3c", 232, 122, 46)
    poster.box("#fff6cf", 215, 105, 249, 143)
    for x in (215, 226, 238, 249):
        poster.line("#5a4322", 1.2, (x, 105), (x, 143))
    poster.shape("#10162b", *curve((210, 106), (214, 78), (250, 78), (254, 106)))
    poster.line("#10162b", 2, (232, 88), (232, 70))
    poster.box("#10162b", 202, 143, 262, 151)
    poster.line("#10162b", 1.2, (203, 133), (261, 133))
    for x in range(203, 262, 8):
        poster.line("#10162b", 1, (x, 133), (x, 144))
    crag = ((118, 440), (146, 398), (170, 390), (186, 366), (262, 362), (288, 374), (304, 370), (360, 408), (360, 450))
    poster.shape("#070b18", *crag)
    poster.shape("#1b2740", (146, 398), (170, 390), (186, 366), (214, 365), (192, 398), (160, 424), (128, 426))
    for y, colour, crest in ((418, "#173c58", "#8fbccb"), (441, "#102c47", "#5f93ab"), (464, "#0a1c33", "#3c6a88")):
        swell = [(x, y - 6 + 13 * abs(math.sin(x / 23 + y))) for x in range(-2, 364, 2)]
        poster.shape(colour, *swell, (362, HEIGHT), (-2, HEIGHT))
        poster.line(crest, 2, *swell)
    for _ in range(130):
        x, y = chance.uniform(0, 370), chance.uniform(0, 420)
        poster.line("#cfe3f026", 0.8, (x, y), (x - 7, y + 13))
    poster.save("last-light")


def sixty_years_down():
    poster, chance = Poster("#17214a", "#b5687a", "#f6b672", "#f6b672", "#f6b672", "#f6b672"), random.Random(60)
    for _ in range(36):
        poster.oval("#ffffffb0", chance.uniform(0, WIDTH), chance.uniform(0, 56), chance.uniform(0.4, 1))
    poster.shape("#5b5688", (40, 200), (128, 92), (152, 112), (196, 48), (238, 108), (256, 96), (340, 200))
    poster.shape("#fbe3d0", (196, 48), (152, 112), (166, 106), (160, 136), (184, 112), (190, 140), (203, 96))
    poster.shape("#b7b4dc", (196, 48), (203, 96), (190, 140), (210, 116), (226, 134), (224, 108), (238, 108))
    poster.shape("#fbe3d0", (128, 92), (106, 119), (122, 113), (128, 128), (138, 101))
    poster.box("#302c55", 0, 190, WIDTH, HEIGHT)
    poster.shape("#302c55", (0, 104), (26, 88), (70, 138), (92, 132), (160, 196), (0, 260))
    poster.shape("#3b3563", (360, 96), (326, 118), (306, 112), (226, 190), (360, 260))
    poster.shape("#201e40", (0, 196), (52, 214), (110, 290), (0, 420))
    poster.shape("#26234a", (360, 200), (304, 232), (270, 300), (360, 420))
    left = list(curve((186, 132), (120, 190), (210, 230), (70, 280), (34, 376), steps=40))
    right = list(curve((200, 122), (196, 190), (320, 220), (250, 290), (318, 376), steps=40))
    for step in range(40):
        shade = tuple(round(a + (b - a) * step / 40) for a, b in zip((244, 246, 250), (132, 212, 224), strict=True))
        poster.shape(shade, left[step], right[step], right[step + 1], left[step + 1])
    for step in range(6, 40, 3):
        (x1, y1), (x2, y2) = left[step], right[step]
        for start, end in ((0, chance.uniform(0.14, 0.3)), (1, chance.uniform(0.7, 0.86))):
            tip = (x1 + (x2 - x1) * end, y1 + (y2 - y1) * end + 5)
            x, y = (x2, y2) if start else (x1, y1)
            poster.shape("#4f9fc080", (x, y), tip, (x, y + 1 + step / 12))
    poster.shape("#84d4e0", *curve((34, 375), (176, 398), (318, 375)))
    poster.shape("#2f8fa6", (34, 376), *curve((34, 376), (176, 396), (318, 376)), (322, 416), (30, 416))
    for x in range(40, 316, 17):
        poster.shape("#1d6a8a", (x, 388 + chance.uniform(-4, 4)), (x + 7, 416), (x - 2, 416))
    # The dead, in single file, larger as they come down.
    for step, size in ((4, 3), (8, 4.4), (13, 6), (19, 8.5), (25, 12), (32, 17), (40, 25)):
        x, y = ((a + b) / 2 for a, b in zip(left[step], right[step], strict=True))
        hem = curve((x - size * 0.62, y), (x - size * 0.72, y - size * 1.9), (x, y - size * 1.7))
        other = curve((x, y - size * 1.7), (x + size * 0.72, y - size * 1.9), (x + size * 0.62, y))
        poster.shape("#2a6f96", *hem, *other)
        poster.oval("#2a6f96", x, y - size * 1.85, size * 0.37, size * 0.44)
        poster.oval("#bfe6ee", x, y - size * 1.8, size * 0.19, size * 0.24)
        poster.box("#d8483a", x - size * 0.42, y - size * 1.16, x + size * 0.42, y - size * 1.0)
    poster.shape("#3a2433", *curve((0, 400), (120, 424), (240, 418), (360, 400)), (360, HEIGHT), (0, HEIGHT))
    poster.shape(
        "#a9795c",
        *curve((164, 416), (190, 440), (110, 450), (112, 480)),
        *curve((212, 480), (190, 456), (226, 440), (192, 416)),
    )
    for x, y, size in ((30, 440, 25), (78, 452, 20), (330, 438, 26), (282, 454, 21), (244, 440, 12), (118, 434, 11)):
        poster.line("#1d1220", size / 5, (x, y), (x, y + size * 1.5))
        for across, down in ((-0.5, 0.1), (0.5, 0.1), (0, -0.3)):
            poster.oval("#d9762f" if down > 0 else "#f09a3e", x + across * size, y + down * size, size * 0.62)
        for _ in range(7):
            poster.oval(
                "#ffd27a", x + chance.uniform(-0.8, 0.8) * size, y + chance.uniform(-0.5, 0.4) * size, size / 13
            )
    poster.shape("#1d1220", (166, 470), (168, 455), (176, 455), (178, 470))
    poster.oval("#1d1220", 172, 451, 3.6)
    poster.box("#d8483a", 168, 456, 176, 464, 2)
    poster.save("sixty-years-down")


def the_colonel():
    poster = Poster("#0f4a48", "#0b3436")
    for ray in range(0, 36, 2):
        ends = [
            (180 + 500 * math.cos(turn), 230 + 500 * math.sin(turn))
            for turn in (ray * math.pi / 18, (ray + 1) * math.pi / 18)
        ]
        poster.shape("#ffffff0c", (180, 230), *ends)
    poster.oval("#d9a93f", 180, 226, 143)
    poster.oval("#f5e7c4", 180, 226, 138)
    # A cap, a monocle, a moustache and a tunic, with nobody in them.
    poster.shape(
        "#a82a33",
        *curve((26, 480), (24, 360), (70, 356), (136, 340)),
        *curve((224, 340), (290, 356), (336, 360), (334, 480)),
    )
    poster.box("#1c1a26", 134, 320, 226, 354, 6)
    poster.oval("#d9a93f", 180, 321, 46, 10)
    poster.oval("#4a1620", 180, 321, 42, 7.5)
    poster.line("#7d1d28", 2, (180, 354), (180, 480))
    for y in (378, 412, 446):
        poster.oval("#f0c456", 180, y, 7)
    for side in (-1, 1):
        poster.shape("#f0c456", *((180 + side * x, y) for x, y in ((66, 344), (140, 358), (146, 376), (68, 360))))
        for strand in range(8):
            x = 180 + side * (112 + strand * 5)
            poster.line("#d9a93f", 3, (x, 366 + strand), (x + side * 2, 398 + strand))
        poster.shape("#f0c456", *((180 + side * x, y) for x, y in ((10, 336), (34, 334), (34, 346), (10, 348))))
    # His decorations: the key of Number Nine, and the bill.
    poster.shape("#f5e7c4", (222, 392), (246, 392), (246, 412), (234, 420), (222, 412))
    poster.box("#0f4a48", 230, 392, 238, 416)
    poster.oval("#f0c456", 234, 428, 10)
    poster.oval("#a82a33", 234, 428, 5)
    poster.box("#f0c456", 232, 436, 236, 468)
    poster.box("#f0c456", 236, 455, 244, 459)
    poster.box("#f0c456", 236, 463, 246, 468)
    poster.shape("#fbf4e0", (98, 392), (138, 398), (134, 436), (96, 436))
    for y in (404, 412, 420):
        poster.line("#8a8274", 1.4, (103, y), (130, y + 3))
    poster.box("#7d1d28", 88, 430, 144, 440, 2)
    poster.shape("#a82a33", (116, 146), *curve((88, 104), (110, 52), (250, 52), (272, 104)), (244, 146))
    poster.box("#1c1a26", 114, 126, 246, 158, 4)
    poster.line("#f0c456", 4, (114, 152), (246, 152))
    poster.shape("#0c0b12", *curve((108, 158), (130, 196), (230, 196), (252, 158)))
    poster.shape(
        "#f0c456",
        *(
            (
                180 + (20 if point % 2 else 9) * math.sin(point * math.pi / 8),
                104 + (20 if point % 2 else 9) * math.cos(point * math.pi / 8),
            )
            for point in range(16)
        ),
    )
    poster.line("#b8862b", 1.5, *curve((232, 222), (274, 260), (262, 320), (226, 348)))
    poster.oval("#b8862b", 213, 216, 22)
    poster.oval("#cfe6e2", 213, 216, 17.5)
    poster.line("#ffffff", 3, (204, 219), (215, 206))
    for side in (-1, 1):
        upper = curve((0, 256), (34, 226), (60, 300), (100, 262), (100, 236))
        lower = curve((100, 236), (120, 300), (40, 310), (0, 276))
        poster.shape("#2b1d1c", *((180 + side * x, y) for x, y in (*upper, *lower)))
    poster.save("the-colonel")


if __name__ == "__main__":
    last_light()
    sixty_years_down()
    the_colonel()
