"""English words for a man, a woman and anyone, to complete a pair where a triple was meant."""

_TRIPLES = """
    he/she/they him/her/them his/her/their his/hers/theirs himself/herself/themself
    brother/sister/sibling son/daughter/child father/mother/parent dad/mum/parent dad/mom/parent
    papa/mama/parent grandpa/grandma/grandparent uncle/aunt/relative nephew/niece/relative
    husband/wife/spouse boyfriend/girlfriend/partner fiancé/fiancée/betrothed
    fiance/fiancee/betrothed groom/bride/betrothed widower/widow/survivor gentleman/lady/person
    man/woman/person men/women/people boy/girl/child lad/lass/youth guy/girl/person
    male/female/person mr/mrs/mx mr/ms/mx mr/miss/mx sir/madam/friend sir/ma'am/friend
    sir/dame/knight king/queen/monarch emperor/empress/sovereign prince/princess/royal
    duke/duchess/noble count/countess/noble baron/baroness/noble lord/lady/noble
    master/mistress/keeper heir/heiress/heir host/hostess/host actor/actress/actor
    waiter/waitress/server hero/heroine/hero priest/priestess/priest monk/nun/monastic
    abbot/abbess/superior wizard/witch/mage warlock/witch/mage god/goddess/deity
"""
_KNOWN = [triple.split("/") for triple in _TRIPLES.split()]


def triple_for(pair: str) -> str | None:
    """Return the triple that completes a gendered pair in either order, or None if it is not one.

    `stepsister/stepbrother` gives `stepbrother/stepsister/stepsibling`.
    """
    first, second = (word.strip().lower() for word in pair.split("/"))
    for he, she, anyone in _KNOWN:
        for his, hers in ((first, second), (second, first)):
            if he in his and his.replace(he, she) == hers:
                triple = his, hers, his.replace(he, anyone)
                if pair.isupper():
                    return "/".join(triple).upper()
                return "/".join(map(str.capitalize, triple) if pair[0].isupper() else triple)
    return None
