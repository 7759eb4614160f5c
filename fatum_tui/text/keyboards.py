"""What a typed character stands for under Caps Lock and on other keyboard layouts."""

import unicodedata

# The unshifted top row of the French AZERTY layout, and the two keys that differ on the Belgian one.
_AZERTY_DIGITS = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
# What each layout types on those keys. A space stands for a key that types ASCII, or more than one character.
_LAYOUTS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Belarusian": "йцукенгшўзфывапролдячсм ть",
    "Greek": " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "Arabic": "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "Korean": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    "Thai": "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "Japanese kana": "たていすかんなにらせちとしはきくまのりつさそひこみも",
}
_LETTERS = {
    typed: key for keys in _LAYOUTS.values() for typed, key in zip(keys, _QWERTY, strict=True) if typed != " "
} | {"؟": "?"}


def digit(character: str) -> str | None:
    """Return the ASCII digit that a digit of any script, or a key of AZERTY's top row, stands for."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    return _AZERTY_DIGITS.get(character.lower())


def shortcut(character: str) -> str:
    """Return the digit or small Latin letter on the key that typed a character, or else the character."""
    small = character.lower()
    # Normalising turns the full-width letters of Chinese and Japanese input into ASCII.
    return digit(character) or _LETTERS.get(small) or unicodedata.normalize("NFKC", small)
