"""The words by which a form's headings and answers are known, in the commoner languages.

Each is spelt as `plain` gives it. A word that is missing here is asked about, and never guessed.
"""

import re
from functools import lru_cache

from printgen.inputs.values import BadValueError, parse_flag
from printgen.text.spelling import key_of, unaccented


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Return a text without its case, accents or punctuation, and with `_` between its words."""
    return key_of(unaccented(text[:500]))


def _any_word(words: str) -> re.Pattern[str]:
    """Match any of the words within a `plain` text. A `*` stands for the rest of a word."""
    return re.compile(rf"(?:^|_)(?:{'|'.join(words.split()).replace('*', '[^_]*')})(?:_|$)")


def _listed(words: str) -> tuple[str, ...]:
    return tuple(words.split())


# Where a table has several headings for a player or for pronouns, the first here is read.
HEADINGS = {
    "player": _listed("""
        player player_name players your_name what_is_your_name whats_your_name full_name
        your_full_name dein_name ihr_name votre_nom ton_nom tu_nombre il_tuo_nome je_naam
        imie_i_nazwisko ditt_namn dit_navn ваше_имя
        name nom nombre nome naam imie jmeno namn navn nimi имя
    """),
    "email": _listed("""
        email e_mail email_address e_mail_address your_email your_e_mail your_email_address
        e_mail_adresse adresse_e_mail courriel correo_electronico indirizzo_email e_mailadres
        adres_e_mail e_post e_postadress sahkoposti электронная_почта
    """),
    "pronouns": _listed("""
        player_pronouns pronouns your_pronouns pronomen pronoms pronombres pronomi zaimki
    """),
    "choices": ("choices", "choice"),
    "likes": ("likes", "like"),
    "vetoes": ("vetoes", "veto", "vetos"),
    "avoid": ("avoid",),
    "runs": ("runs", "run", "days", "which_days"),
}
GIVEN_NAME = _listed("first_name given_name forename vorname prenom voornaam fornamn fornavn")
SURNAME = _listed("last_name family_name surname nachname nom achternaam efternamn etternavn")

SENT_AT = _any_word("""
    timestamp submitted submission submit completion completed end_date recorded_date created
    zeitstempel horodat* marca_temporal sygnatura_czasowa tijdstempel tidsstampel отметка_времени
""")
# What the makers of forms add by themselves.
BOOKKEEPING = _listed("""
    timestamp id start_time completion_time last_modified_time respondent_id collector_id
    start_date end_date ip_address startdate enddate ipaddress response_type progress
    duration_in_seconds finished recorded_date recordeddate response_id responseid submission_id
    submission_date submitted_at recipient_last_name recipient_first_name location_latitude
    location_longitude distribution_channel user_language network_id token
""")
ANONYMOUS = _listed("anonymous anonym anonyme anonimo anoniem anonimowy anonymni анонимный")
# What SurveyMonkey puts in its second row of headings, under a question with no options.
NO_OPTION = ("open_ended_response", "response")

ADDRESS = _any_word("e?mail* courriel correo e_?post* sahkoposti* почт*")
SOMEONE_ELSES = _any_word("""
    friend* partner* parent* guardian* emergenc* kin guest* plus_one companion* freund* eltern*
    notfall* amie?s? amig* urgence
""")

_NOT = "not never wont dont cant cannot nicht nie kein* pas jamais no non niet inte ikke не"
REFUSAL = _any_word(
    f"{_NOT} veto* avoid* skip exclude* uncomfortable trigger* tab[ou]* limits? vermeiden evit*"
)
_PLAY = "play* spielen jouer jugar interpretar* giocare spelen spela spille grac играть"
_WILL_NOT_PLAY = f"(?:{_NOT})_(?:[^_]+_){{0,3}}(?:{_PLAY})".replace(" ", "|")
PLAINLY_VETOES = _any_word(f"veto* triggers? tabus? taboos? no_gos? {_WILL_NOT_PLAY}")
CONSENT = _any_word("""
    happy ok okay fine comfortable willing like enjoy want accept* consent* open agree*
    einverstanden gerne? daccord
""")

_YES = _listed("ja oui si sim tak ano kylla да checked selected")
_NO = _listed("nein non nao nee nej nei nie ne ei нет unchecked not_selected")
_NOTHING = {
    *_NO,
    *_listed("""
        no none nobody no_one nothing n_a na nil nope no_preference no_vetoes no_veto no_thanks
        none_of_these none_of_the_above kein keine keins nichts niemand aucun aucune rien ninguno
        ninguna nada nessuno niente nenhum geen niets brak nic ingen inget intet ничего
    """),
}
EVERY_RUN = _any_word("any all both either beide egal deux ambos entrambi")


def is_nothing(text: str) -> bool:
    """Return whether an answer only says that there is nothing to say, such as `none` or `-`."""
    return plain(text) in _NOTHING or not text.strip(" -–—_./")


def tick_in(text: str) -> bool | None:
    """Return whether an answer is a yes or a no, or None if it is neither."""
    try:
        return parse_flag(text)
    except BadValueError:
        return True if plain(text) in _YES else False if plain(text) in _NO else None
