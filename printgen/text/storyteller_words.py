"""The words with which authors mark a passage as not for players, language by language.

Commas part the words. Case and accents do not count, and `*` stands for any ending.
"""

from typing import NamedTuple


class Language(NamedTuple):
    """One language's words, by the part that each plays in a label such as `For the GM only`."""

    storyteller: str
    helper: str  # a storyteller at some games, and someone in the story at others
    notes: str
    only: str
    to: str
    players: str
    never: str
    show: str
    filler: str
    private: str  # a heading that says it all


# Borrowed by every language.
EVERYWHERE = Language(
    "gm, gms, game master*, gamemaster*, orga, orgas", "", "info, infos", *[""] * 7
)

LANGUAGES = {
    "English": Language(
        "dm, dms, st, sts, storyteller*, story teller*, narrator*, organiser*, organizer*, "
        "referee*, ref, refs, facilitator*, game runner*, gamerunner*, dungeon master*",
        "host, hosts, keeper*, admin*, moderator*, mod, mods, staff, crew, team, director*, "
        "author*, writer*",
        "note, notes, information, secret, secrets, section, stuff, background, brief, briefing, "
        "reference, comment, comments, summary, guide, guidance, tips, reminder*",
        "only, eyes",
        "for, to",
        "player*",
        "not, never, dont, hidden, hide",
        "show, tell, give, share, send, from",
        "the, a, do, this, with, use, private, and",
        "notes, confidential, spoiler, spoilers, behind the scenes, casting notes, "
        "internal, internal notes, private notes",
    ),
    "German": Language(
        "sl, sls, spielleit*, erzähler*, organisator*",
        "gastgeber*, meister, leitung, team, moderator*",
        "notiz*, hinweis*, information*, anmerkung*, wissen, hintergrund, geheim*, kommentar*",
        "nur, ausschliesslich, intern*",
        "für, an",
        "spieler, spielern, spielerinnen, spielende*",
        "nicht, nie",
        "zeigen, geben, verraten, weitergeben",
        "die, der, den, das, des, in, innen, bestimmt",
        "notizen, vertraulich, intern, meisterinformationen",
    ),
    "French": Language(
        "mj, mjs, maître du jeu, maître de jeu, maîtres du jeu, meneur de jeu, conteur*, "
        "organisateur*, organisatrice*, scénariste*",
        "hôte, animateur*, équipe, gardien",
        "note, notes, information*, remarque*, secret*, commentaire*",
        "réservé*, uniquement, seulement",
        "pour, au, aux, à",
        "joueur*, joueuse*, pj, pjs",
        "pas, jamais, interdit",
        "montrer, dire, donner, révéler",
        "le, la, les, du, de, des, ne, lorga, lorganisateur",
        "confidentiel",
    ),
    "Spanish": Language(
        "dj, máster, másters, másteres, director de juego, dirección de juego, narrador*, "
        "organizador*, organización",
        "anfitrión, equipo, guardián",
        "nota, notas, información, secreto*, comentario*, apuntes",
        "solo, sólo, solamente, únicamente, reservado, exclusivo",
        "para, al, a",
        "jugador*",
        "no, nunca",
        "mostrar, enseñar, decir, dar, revelar",
        "el, la, los, las, del, de",
        "notas, confidencial",
    ),
    "Italian": Language(
        "master, narrator*, narratrice, organizzator*, organizzazione",
        "staff, regia, custode",
        "nota, note, informazioni, segret*, appunti, comment*",
        "solo, soltanto, riservat*",
        "per, al, ai, agli, allo",
        "giocator*, giocatric*",
        "non, mai",
        "mostrare, dire, dare, rivelare",
        "il, lo, la, i, gli, del, dei, dello, della, di",
        "appunti, riservato, confidenziale",
    ),
    "Portuguese": Language(
        "mestre, mestres, narrador*, organizador*, organização",
        "anfitrião, equipa, equipe",
        "nota, notas, informação, informações, segredo*, anotações",
        "só, apenas, somente, reservado",
        "para, ao, aos",
        "jogador*",
        "não, nunca",
        "mostrar, contar, dar, revelar",
        "o, a, os, do, da, dos, de",
        "anotações",
    ),
    "Dutch": Language(
        "sl, spelleid*, verteller*, organisatie, organisator*",
        "gastheer, crew, team",
        "notitie*, aantekening*, informatie, opmerking*, geheim*",
        "alleen, enkel, uitsluitend",
        "voor, aan",
        "speler*",
        "niet, nooit",
        "tonen, laten zien, geven, vertellen",
        "de, het, van, bestemd",
        "notities, vertrouwelijk",
    ),
    "Polish": Language(
        "mg, mistrz gry, mistrza gry, mistrzów gry, prowadząc*, organizator*, orgów, narrator*",
        "obsług*, ekip*",
        "notatk*, informacj*, uwag*, sekret*, wskazówk*",
        "tylko, wyłącznie",
        "dla",
        "gracz*",
        "nie",
        "pokazywać, pokazuj, mówić, dawać",
        "od",
        "notatki, poufne",
    ),
    "Czech": Language(
        "organizátor*, org, orgy, orgů, vypravěč*, pán hry, pána hry, vedoucí hry, vedoucího hry",
        "tým, štáb",
        "poznámk*, informace, tajemství, pokyny",
        "jen, pouze, jenom",
        "pro",
        "hráč*",
        "ne, není, neukazovat, neříkat, nedávat",
        "neukazovat, neříkat, nedávat",
        "od, určeno",
        "poznámky, důvěrné",
    ),
    "Russian": Language(
        "гм, гма, мг, мастер, мастера, мастеру, мастеров, мастерам, мастерск*, ведущ*, "
        "организатор*, оргов, игротех*",
        "команд*",
        "заметк*, примечани*, информаци*, инфо, секрет*, комментари*",
        "только",
        "для",
        "игрок*",
        "не",
        "показывать, говорить, давать, выдавать",
        "от",
        "заметки, конфиденциально",
    ),
    "Swedish": Language(
        "sl, spelledar*, spelledning*, arrangör*",
        "värd, värden, personal*",
        "anteckning*, information, notering*, hemlig*, kommentar*",
        "endast, bara, enbart",
        "för, till",
        "spelar*",
        "inte, ej, aldrig",
        "visa, visas, berätta",
        "från",
        "anteckningar, konfidentiellt",
    ),
    "Danish and Norwegian": Language(
        "sl, spilleder*, spilleled*, spillleder*, spilmester*, arrangør*",
        "vært, værten, vert, verten, personale*",
        "note, noter, notat*, information, informasjon, hemmelig*, kommentar*",
        "kun, bare",
        "for, til",
        "spiller*",
        "ikke, aldrig, aldri",
        "vis, vises, fortæl, fortell",
        "fra, må",
        "noter, notater, fortroligt, konfidensielt",
    ),
    "Finnish": Language(
        "pelinjoh*, järjestäj*",
        "isän*",
        "muistiinpano*, tiedot, tietoa, huomio*, salaisuu*",
        "vain, ainoastaan",
        "pelinjohdolle, pelinjohtajalle, pelinjohtajille, järjestäjille, pelaajille, pelaajalle",
        "pelaaj*",
        "ei, älä",
        "näytä, kerro",
        "varten",
        "muistiinpanot, luottamuksellinen",
    ),
    "Icelandic": Language(
        "stjórnand*, stjórnend*, spunameistar*, leikstjórn*",
        "gestgjaf*",
        "athugasemd*, upplýsingar, glósur, minnispunktar",
        "aðeins, bara, einungis",
        "fyrir, til",
        "spilar*, leikm*",
        "ekki",
        "sýna, segja",
        "frá",
        "trúnaðarmál",
    ),
}
