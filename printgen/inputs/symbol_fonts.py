"""Turns the letters of fonts such as Symbol and Wingdings into the Unicode that they look like.

A file stores `¨` where Symbol draws ♦.
"""

import re
from functools import lru_cache

UNKNOWN = "\ufffc"  # stands for a symbol that has no known likeness

# What each font draws for the codes from 32 to 255, or ¤ if no bundled font has its like.
_DRAWN = {
    "symbol": (
        " !∀#∃%&∍()*+,−./0123456789:;<=>?"
        "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
        "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~¤"
        "¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤"
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵"
        "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"
        "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪¤⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭¤"
    ),
    "wingdings": (
        " ✏✂✁👓🔔📖🕯☎✆✉✉📪📫📬📭📁📂📄📄📄🗄⌛¤¤🖲¤¤¤¤✇✍"
        "✍✌👌👍👎☜☞☝☟🖐☺😐☹💣☠🏳⚐✈☼💧❄✞✞¤✠✡☪☯🕉☸♈♉"
        "♊♋♌♍♎♏♐♑♒♓¤¤●❍■☐☐❑❒¤⧫◆❖¤☒¤⌘🏵✿❝❞▯"
        "¤➀➁➂➃➄➅➆➇➈➉¤➊➋➌➍➎➏➐➑➒➓¤¤¤¤¤¤¤¤∙•"
        "▪○○○◉◎¤▪☐¤✦★✶✴✹✵¤¤✧¤¤✪✰🕐🕑🕒🕓🕔🕕🕖🕗🕘"
        "🕙🕚🕛¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤⌫⌦◄➢▲▼←➲↑↓←"
        "→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂¤¤✗✓☒☑¤"
    ),
    "wingdings2": (
        " 🖊🖋🖌🖍✄✂☏¤¤¤¤¤¤¤¤¤¤📋🗑¤¤¤¤¤¤¤🖱👍👎☜☞"
        "☚☛👈👉¤¤¤¤¤¤👆👇¤¤¤✗✓☒☑☒☒⊗⊗¤¤¤¤¤¤‽¤¤"
        "¤¤¤¤¤¤¤¤¤¤①②③④⑤⑥⑦⑧⑨⑩¤❶❷❸❹❺❻❼❽❾❿¤"
        "☉🌕☽☾¤✝¤🕜🕝🕞🕟🕠🕡🕢🕣🕤🕥🕦🕧¤¤⋅•●●○○○○⊙¤▪"
        "▪◾■☐☐☐☐¤▣¤¤¤¤¤◆◇¤◈¤¤¤¤¤⧫◊¤◖◗¤¤¤¤"
        "⬟¤⬣⬢¤¤✚✚✚✚✚✚✚✕✕✕✕✕✕✕¤¤¤¤¤¤¤¤¤¤¤¤"
        "¤¤¤¤¤¤¤¤✦★★✶✶¤¤¤✹¤¤✯¤¤¤¤※⁂¤¤¤¤¤¤"
    ),
    "wingdings3": (
        " ←→↑↓↖↗↙↘⇤⇥¤¤¤¤¤¤↔↕⇠⇢⇡⇣¤¤¤¤¤¤¤¤¤"
        "¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤⌤⌃⌥␣⍽⇪¤¤¤¤¤¤¤"
        "¤¤¤¤¤¤←→↑↓↖↗↙↘↔↕▲▼△▽◀▶◁▷◣◢◤◥◀▶▲¤"
        "▼▲▼◀▶◀▶▲▼←→↑↓←→↑↓←→↑↓←→↑↓←→↑↓←→↑"
        "↓←→↑↓←→←→←→←→→→→→←→¤¤¤¤¤¤¤¤¤¤¤¤¤"
        "¤¤¤¤¤←→↑↓¤¤¤¤¤¤¤¤←→↑↓↖↗↙↘←→↑↓↖↗↙"
        "↘←→↑↓↖↗↙↘◀▶▲▼¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤"
    ),
    "webdings": (
        " 🕷🕸¤🕶🏆🎖🖇🗨¤¤¤🌶🎗¤¤¤¤¤◀▶▲▼⏪⏩⏮⏭⏸⏹⏺¤🗳"
        "🛠🏗🏘🏙🏚🏜🏭🏛🏠🏖🏝🛣🔍🏔👁👂🏞🏕🛤🏟🛳¤¤¤🔈♥¤¤¤¤¤¤"
        "¤✓🚲⬜🛡📦¤⬛🚑¤🛩🛰¤🕴⬤🛥🚔¤✕❓¤🚇🚍⛳¤⊖🚭¤¤🗯¤¤"
        "🚹🚺¤¤🚼👽🏋⛷🏂🏌🏊🏄🏍🏎🚘¤🛢💰🏷💳👪🗡¤🗣✯¤¤¤¤¤¤¤"
        "🕵🕰¤¤📋🗒🗓¤📚🗞¤🗃🗂🖼🎭¤¤🎙🎧💿🎞📷🎟🎬📽📹¤📻🎚🎛📺💻"
        "🖥¤¤🕹🎮¤¤📟¤¤🖨¤¤¤🗜🔒🔓🗝📥📤🕳☼🌤🌥🌦☁🌨🌧🌩🌪🌬🌫"
        "🌜🌡🛋🛏🍽🍸🛎🛍¤♿¤¤🎓¤¤¤¤¤🐿🐦🐟🐕🐈¤¤¤¤🗺🌍🌏🌎🕊"
    ),
    "zapfdingbats": (
        " ✁✂✃✄☎✆✇✈✉☛☞✌✍✎✏✐✑✒✓✔✕✖✗✘✙✚✛✜✝✞✟"
        "✠✡✢✣✤✥✦✧★✩✪✫✬✭✮✯✰✱✲✳✴✵✶✷✸✹✺✻✼✽✾✿"
        "❀❁❂❃❄❅❆❇❈❉❊❋●❍■❏❐❑❒▲▼◆❖◗❘❙❚❛❜❝❞¤"
        "❨❩❪❫❬❭❮❯❰❱❲❳❴❵¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤¤"
        "¤❡❢❣❤❥❦❧♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩❶❷❸❹❺❻❼❽❾❿"
        "➀➁➂➃➄➅➆➇➈➉➊➋➌➍➎➏➐➑➒➓➔→↔↕➘➙➚➛➜➝➞➟"
        "➠➡➢➣➤➥➦➧➨➩➪➫➬➭➮➯¤➱➲➳➴➵➶➷➸➹➺➻➼➽➾¤"
    ),
}
_OTHER_NAMES = {"symbolmt": "symbol", "monotypesorts": "zapfdingbats"}
_OTHER_NAMES |= {"itczapfdingbats": "zapfdingbats", "dingbats": "zapfdingbats"}
_OTHER_FONTS = re.compile(r"dingbats|dings[0-9]?$|^(?:marlett|mtextra|msoutlook|bookshelfsymbol7)$")
# These draw symbols too, but at their own places in Unicode.
_UNICODE_FONTS = re.compile("(?i)(?:open|star)symbol|awesome")
# Word often stores a symbol's code with F000 added. No ordinary font draws these.
_PRIVATE = re.compile("[\uf020-\uf0ff]")
_BULLET = "\uf0b7"


def as_unicode(text: str, font: str, is_symbol: bool = False) -> str:
    """Return what text looks like in a font, with `UNKNOWN` for each symbol that is not known.

    `is_symbol` says that the font draws symbols, whatever its name.
    """
    drawn = _drawn_by(font)
    if drawn is None and _UNICODE_FONTS.search(font):
        return text
    if drawn is None and not is_symbol:
        return _PRIVATE.sub(lambda match: "•" if match[0] == _BULLET else UNKNOWN, text)
    return "".join(_likeness(letter, drawn or "") for letter in text)


def draws_symbols(font: str) -> bool:
    """Return whether a font is known to draw symbols in place of letters."""
    return _drawn_by(font) is not None


@lru_cache(maxsize=256)
def _drawn_by(font: str) -> str | None:
    """Return what a font of symbols draws, "" if that is not known, or None for any other font."""
    key = re.sub(r"[\s-]|regular$", "", font.lower())
    return _DRAWN.get(_OTHER_NAMES.get(key, key), "" if _OTHER_FONTS.search(key) else None)


def _likeness(letter: str, drawn: str) -> str:
    code = ord(letter)
    if _PRIVATE.match(letter):
        code -= 0xF000
    elif letter.isspace() or code < 32:
        return letter
    elif code > 0xFF:
        # Any letter that the font has no code for is borrowed from another font, as it is.
        if not (typed := letter.encode("cp1252", "ignore")):
            return letter
        code = typed[0]
    return " " if code == 32 else drawn[code - 32 : code - 31].replace("¤", "") or UNKNOWN
