"""The words that spreadsheets put in cells for true, false, errors and totals.

They are listed in the languages in which they are common.
"""

import re

TRUE = frozenset(
    [
        "true",
        "wahr",
        "vrai",
        "verdadero",
        "verdadeiro",
        "vero",
        "waar",
        "sant",
        "sann",
        "sand",
        "tosi",
        "prawda",
        "истина",
    ]
)
FALSE = frozenset(
    [
        "false",
        "falsch",
        "faux",
        "falso",
        "onwaar",
        "falskt",
        "usann",
        "falsk",
        "epätosi",
        "fałsz",
        "ложь",
    ]
)

_ERRORS = """
    NAME? NOM? NOME? NOMBRE? NAAM? NAMN? NAVN? NIMI? NAZWA? ИМЯ?
    REF! BEZUG! RIF! VERW! REFERENS! REFERENCE! VIITTAUS! ADR! ССЫЛКА!
    VALUE! WERT! VALEUR! VALOR! VALORE! WAARDE! VÄRDEFEL! VERDI! VÆRDI! ARVO! ARG! ЗНАЧ!
    DIV/0! DEEL/0! DELING.DOOR.0! DIVISION/0! JAKO/0! DZIEL/0! ДЕЛ/0!
    N/A NV N/D N/B N/D! SAKNAS! I/T PUUTTUU! Н/Д
    NUM! ZAHL! NOMBRE! NÚM! GETAL! OGILTIGT! LUKU! LICZBA! ЧИСЛО!
    NULL! NUL! NULO! NULLO! LEEG! SKÄRNING! TYHJÄ! ZERO! ПУСТО!
    SPILL! ÜBERLAUF! CALC! KALK! ERROR! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! GETTING_DATA
"""
# Spanish opens with ¡ or ¿, and LibreOffice numbers its own.
ERROR = re.compile(
    rf"#[¡¿]?(?:{'|'.join(map(re.escape, _ERRORS.split()))})|(?:Err|Fehler|Fout) ?:[57][0-9]{{2}}"
)
TOTAL = re.compile(
    r"(?:grand |sub[ -]?)?totals?|sums?|averages?|(?:gesamt|zwischen)?summe|gesamt|ergebnis"
    r"|totaux|totale[ns]?|totaal|totalt|somme|summa|suma|yhteensä|razem|итого?",
    re.IGNORECASE,
)
