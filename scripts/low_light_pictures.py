"""Draw the cover and the plates of The Low Light: `python scripts/low_light_pictures.py`."""

import random

from covers import Poster, curve

BOOK = "low-light"
PLATE = (480, 270)
LAMP, NIGHT = "#ffe2a0", "#060d16"


def tower(poster, colour, x, foot, height, width):
    """Draw a lighthouse, and return the height of its lamp."""
    top = foot - height
    poster.shape(colour, (x - width, foot), (x - width * 0.65, top), (x + width * 0.65, top), (x + width, foot))
    poster.box(NIGHT, x - width, top - width * 0.2, x + width, top + width * 0.1)
    poster.box(LAMP, x - width * 0.55, top - width * 1.3, x + width * 0.55, top - width * 0.2)
    eaves = top - width * 1.3
    poster.shape(NIGHT, (x - width * 0.8, eaves), (x, eaves - width * 0.8), (x + width * 0.8, eaves))
    return top - width * 0.75


def aunt(poster, colour, x, foot, height, lean):
    width = height * 0.2
    top = foot - height
    left, right = x + lean - width * 0.75, x + lean + width * 0.75
    poster.shape(
        colour,
        (x - width, foot),
        (left - width * 0.2, top + height * 0.3),
        (left, top),
        (right, top),
        (x + width, foot),
    )


def steamer(poster, colour, x, waterline, length):
    unit = length / 10

    def at(across, up):
        return x + across * unit, waterline - up * unit

    poster.shape(colour, at(-5, 1.4), at(-4.5, 0), at(4.7, 0), at(5, 1.6), at(3.5, 1.1), at(-3.5, 1))
    poster.box(colour, *at(-1.6, 1.9), *at(1.2, 0.9))
    poster.box(colour, *at(-0.8, 3.3), *at(-0.1, 1.8))
    for mast in (-3, 2.8):
        poster.line(colour, unit * 0.14, at(mast, 1), at(mast, 4))


def reflection(poster, x, top, bottom, chance):
    for y in range(top, bottom, 6):
        half = 3 + (y - top) * 0.12 + chance.uniform(0, 7)
        shift = chance.uniform(-4, 4)
        poster.line("#ffe2a0b0", 2, (x + shift - half, y), (x + shift + half, y))


def cover():
    poster, chance = Poster("#07161f", "#12394a", "#3f8583", "#3f8583"), random.Random(9)
    for _ in range(40):
        poster.oval("#d8f0ee90", chance.uniform(0, 360), chance.uniform(0, 170), chance.uniform(0.4, 1))
    for spread, colour in ((46, "#ffe2a028"), (22, "#ffe2a050")):
        poster.shape(colour, (180, 84), (0, 70 - spread), (0, 70 + spread), (180, 92))
        poster.shape(colour, (180, 84), (360, 70 - spread), (360, 70 + spread), (180, 92))
    poster.shape(
        "#0d2429", *curve((0, 270), (110, 250), (130, 150), (250, 170), (270, 250), (360, 262)), (360, 350), (0, 350)
    )
    poster.glow("#b08c48", 180, tower(poster, "#c9dcd8", 180, 205, 105, 17), 26)
    poster.bands(330, 346, "#3c5a5c", "#55726e")
    poster.bands(346, 480, "#123a46", "#06141d")
    for number in range(9):
        aunt(poster, "#7f9a95", 140 - number * 16, 336, 30 + chance.uniform(-4, 4), chance.uniform(-3, 3))
    poster.shape("#a9c0bb", (156, 338), (160, 276), (200, 276), (204, 338))
    poster.shape(NIGHT, (154, 277), (180, 260), (206, 277))
    poster.box("#4a2f1c", 193, 284, 211, 308)
    poster.box(LAMP, 168, 284, 192, 308)
    poster.glow("#c89a48", 180, 296, 28)
    reflection(poster, 180, 352, 480, chance)
    steamer(poster, NIGHT, 250, 440, 150)
    poster.save(BOOK)


def island():
    poster = Poster("#8fa9b8", "#d9e2df", "#d9e2df", size=PLATE)
    ridge = curve((40, 96), (150, 60), (250, 80), (330, 140), (450, 158))
    poster.shape("#3c4440", (22, 165), (30, 104), (40, 96), (70, 165))
    poster.shape("#66804f", (52, 165), *ridge, (460, 165))
    tower(poster, "#ffffff", 170, 88, 42, 8)
    poster.bands(160, 270, "#4b7886", "#23495c")
    poster.box("#cfc6ad", 130, 156, 420, 162)
    poster.box("#e8e6dc", 402, 138, 416, 158)
    for number in range(9):
        aunt(poster, "#333a38", 384 - number * 22, 158, 14, number % 3 - 1)
    for number in range(6):
        poster.box("#f0ece0", 112 + number * 13, 147, 121 + number * 13, 157)
    poster.oval("#a9cfc4", 280, 205, 210, 17)
    steamer(poster, "#3a1f1a", 320, 208, 130)
    poster.save(BOOK, "art/island.png")


def lamp_room():
    poster = Poster("#3a2210", "#7a4a1c", "#2a170a", size=PLATE)
    for plank in range(6):
        poster.box("#a06a2c", 18 + plank * 30, 22, 46 + plank * 30, 214)
    poster.box("#24140a", 6, 92, 210, 114, 3)
    for crook in (34, 168):
        poster.box("#0e0804", crook, 84, crook + 12, 124)
    poster.box("#1e1007", 0, 226, 480, 270)
    poster.shape("#ffe2a058", (262, 96), (196, 30), (196, 206), (262, 140))
    poster.oval("#e9e4d2", 286, 116, 20, 58)
    poster.box("#c8922e", 246, 146, 282, 172, 8)
    poster.box("#8a5c18", 258, 170, 270, 228)
    poster.oval("#ffffff", 262, 120, 8, 22)
    poster.glow("#d8a040", 256, 120, 48)
    poster.box("#120a04", 418, 128, 432, 236, 3)
    poster.box("#120a04", 352, 208, 430, 236, 3)
    poster.shape("#1c2c48", *curve((346, 226), (336, 180), (384, 196), (366, 146), (404, 150)), (420, 170), (420, 214))
    poster.oval("#f0c8a0", 392, 138, 15, 17)
    poster.oval("#f0c8a0", 376, 141, 4, 3)
    for button in range(3):
        poster.oval(LAMP, 381 - button * 3, 166 + button * 11, 2)
    poster.save(BOOK, "art/lamp-room.png")


def aunts():
    poster, chance = Poster("#1c2748", "#6b5a78", "#e0a070", "#e0a070", size=PLATE), random.Random(45)
    poster.bands(170, 270, "#5a6c8c", "#1c2748")
    poster.shape("#2a2530", (0, 160), (420, 166), *curve((430, 172), (330, 190), (300, 230), (290, 270)), (0, 270))
    poster.box("#14121c", 392, 132, 412, 170)
    poster.shape("#14121c", (389, 133), (402, 123), (415, 133))
    poster.box(LAMP, 395, 142, 398, 149)
    for number in range(9):
        nearness = 1 / (1 + number * 0.55)
        aunt(
            poster,
            "#0c0b12",
            440 - 385 * nearness,
            156 + 104 * nearness,
            190 * nearness,
            chance.uniform(-16, 16) * nearness,
        )
    poster.save(BOOK, "art/aunts.png")


def lights_in_line():
    poster, chance = Poster("#07161f", "#1b4454", "#1b4454", size=PLATE), random.Random(23)
    poster.shape("#0b2026", *curve((0, 150), (120, 130), (330, 30), (400, 120), (480, 140)), (480, 200), (0, 200))
    poster.glow("#b08c48", 310, tower(poster, "#c9dcd8", 310, 102, 54, 9), 18)
    poster.bands(196, 270, "#123a46", "#06141d")
    aunt(poster, "#7f9a95", 310, 198, 44, 0)
    poster.oval("#ffffff", 310, 147, 5, 7)
    poster.glow("#c89a48", 310, 147, 16)
    reflection(poster, 310, 202, 270, chance)
    for house in range(8):
        poster.box(LAMP, 14 + house * 17, 178 + house % 2 * 5, 20 + house * 17, 185 + house % 2 * 5)
    steamer(poster, NIGHT, 170, 250, 200)
    for girl in range(8):
        poster.oval("#e8d8b8", 200 + girl * 8, 221 - girl * 0.6, 2.4)
    poster.save(BOOK, "art/in-line.png")


if __name__ == "__main__":
    for draw in (cover, island, lamp_room, aunts, lights_in_line):
        draw()
