"""Writes the numbers and bullets of a list's items as a word processor shows them."""

from printgen.inputs.symbol_fonts import as_unicode

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_ALPHABETS = {
    "letter": "abcdefghijklmnopqrstuvwxyz",
    "russian": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "greek": "αβγδεζηθικλμνξοπρστυφχψω",
    "chicago": "*†‡§",
}
_WORDS = {
    "cardinaltext": "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen "
    "Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen Twenty",
    "ordinaltext": "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh "
    "Twelfth Thirteenth Fourteenth Fifteenth Sixteenth Seventeenth Eighteenth Nineteenth Twentieth",
    "decimalenclosedcircle": "① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩",
}


def numeral(number: int, form: str) -> str:
    """Return a number in a form that Word or CSS names, or in figures if the form is not known."""
    form, text = form.lower().replace("alpha", "letter").replace("latin", "letter"), str(number)
    alphabet = next((letters for name, letters in _ALPHABETS.items() if name in form), "")
    if alphabet and 0 < number < 400:
        rounds, place = divmod(number - 1, len(alphabet))
        text = alphabet[place] * (rounds + 1)
    elif "roman" in form and 0 < number < 4000:
        text = ""
        for letters, worth in _ROMAN.items():
            text, number = text + letters * (number // worth), number % worth
    elif 0 < number <= len(words := _WORDS.get(form, "").split()):
        text = words[number - 1]
    elif form.startswith("ordinal"):
        text += {1: "st", 2: "nd", 3: "rd"}.get(0 if number // 10 % 10 == 1 else number % 10, "th")
    elif form.endswith("zero"):
        text = text.zfill(2)
    return text.upper() if "upper" in form else text


def bullet_label(bullet: str, font: str) -> str:
    """Return a bullet if it is a tick box, which says something, and otherwise ""."""
    shown = as_unicode(bullet.strip(), font).replace("□", "☐")
    return shown if shown in ("☐", "☑", "☒") else ""
