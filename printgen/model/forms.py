"""Every section and field of an event. The readers and the JSON Schema both come from here."""

from functools import partial
from typing import Annotated, ClassVar, Literal

from pydantic import WithJsonSchema

from printgen.model import shapes
from printgen.model.fields import (
    Attribute,
    Bonus,
    CardCounts,
    Codes,
    Colour,
    Contacts,
    Date,
    Flag,
    FromOne,
    FromZero,
    Names,
    Offices,
    Offset,
    Ratings,
    SuitName,
    Text,
    Texts,
    about,
    choices,
    one_of,
    read_by,
)
from printgen.model.form import Form
from printgen.rules.cards import Suit
from printgen.sources.nodes import Scalar


class NotedForm(Form):
    notes: Text = about("Notes that only storytellers read.")
    silence: Codes = about("Codes of warnings that are deliberate here.", ())


class EntryForm(NotedForm):
    required: ClassVar[tuple[str, ...]] = ("name",)
    id: Text = about("What references call this entry. By default, its name with hyphens.")


class DetailsForm(NotedForm):
    noun, name_field, main_field = "event", "title", "introduction"
    title: Text = about("The event's name. Public.")
    subtitle: Text = about("A line under the title. Public.")
    date: Date = about("When it is played, printed as typed. Public.")
    venue: Text = about("Where it is played. Public.")
    canton: Text = about("The Canton in which it is set. Public.")
    introduction: Text = about("Prose that every player reads first. Public.")
    site: Text = about("The http(s) address where the site folder will be published.")
    format: FromOne = about("The version of this file format: 1.", 1)


class AssetForm(EntryForm):
    noun, main_field = "gear, trait or marvel", "text"
    name: Text = about("Its name. Only its owner reads any of this.")
    power: Bonus = about("What it adds to Power.", 0)
    toughness: Bonus = about("What it adds to Toughness.", 0)
    attribute: SuitName = about("The attack that it helps. Physicality unless given.", Suit.CLUBS)
    text: Text = about("Prose for its card.")


class ItemForm(EntryForm):
    noun, main_field = "item", "text"
    name: Text = about("Its name. Only its owner, or whoever opens its envelope, reads this.")
    text: Text = about("Prose for its card.")
    image: Text = about("A picture for its card, as a path from this file.")
    count: FromOne = about("How many there are. 1 unless given.", 1)


class AbilityForm(EntryForm):
    noun, main_field = "ability or power", "text"
    name: Text = about("Its name.")
    text: Text = about("Prose that says what it does.")


Assets = Annotated[
    tuple[Scalar | AssetForm, ...],
    read_by(partial(shapes.owned, AssetForm)),
    WithJsonSchema({"x-list-of": "Asset"}),
]
Items = Annotated[
    tuple[Scalar | ItemForm, ...],
    read_by(partial(shapes.owned, ItemForm)),
    WithJsonSchema({"x-list-of": "Item"}),
]
Abilities = Annotated[
    tuple[AbilityForm, ...],
    read_by(partial(shapes.described, AbilityForm)),
    WithJsonSchema({"x-list-of": "Ability"}),
]


class PersonForm(EntryForm):
    main_field = "background"
    name: Text = about("The character's name. Public.")
    short_name: Text = about("What others call them. The name's first word unless given. Public.")
    pronouns: Text = about("she/her, he/him, they/them, or all five forms with slashes. Public.")
    player: Text = about("Who plays them. Public, but never on the site.")
    concept: Text = about("A line that anyone could know about them. Public.")
    portrait: Text = about("Their picture, as a path from this file. Public.")
    items: Items = about("Items that they start with, by name or in place. Owner only.", ())
    background: Text = about("Their story, as prose. Owner only.")
    goals: Texts = about("What they want, as a list. Owner only.", ())
    secrets: Texts = about("What they hide, as a list. Owner only.", ())
    contacts: Contacts = about("What they know of others, as `name: text`. Owner only.", ())
    large_print: Flag = about("Print this packet in large type.", False)


class CharacterForm(PersonForm):
    noun = "character"
    required = ("name", "physicality", "influence", "thought", "hope")
    order: Text = about("A major Order, or a minor one from the orders section. Public.")
    office: Offices = about("synod, magnate, or both. Public.", ())
    physicality: Attribute = about("Clubs, from 1 to 13. Owner only.", None)
    influence: Attribute = about("Hearts, from 1 to 13. Owner only.", None)
    thought: Attribute = about("Diamonds, from 1 to 13. Owner only.", None)
    hope: Attribute = about("Spades, from 1 to 13. Owner only.", None)
    gear: Assets = about("Their gear, by name or in place. Owner only.", ())
    traits: Assets = about("Their traits, by name or in place. Owner only.", ())
    marvels: Assets = about("Their marvels, by name or in place. Owner only.", ())


class HeroForm(PersonForm):
    noun = "Hero"
    attributes: Ratings = about("Dice for each Attribute, as `name: dice`. Owner only.", ())
    actions: Ratings = about("Dice for each Action, as `name: dice`. Owner only.", ())
    health: FromOne = about("How many health boxes they have. Owner only.", None)
    harm: FromZero = about("How many health boxes start marked. Owner only.", 0)
    exhaustion: FromZero = about("Their level of Exhaustion. Owner only.", 0)
    encumbered: Flag = about("Whether they start Encumbered. Owner only.", False)
    luck: FromZero = about("The Luck that they start with. Owner only.", 0)
    powers: Abilities = about("Their powers, each with a name and a text. Owner only.", ())


class EnvelopeForm(EntryForm):
    noun, name_field, main_field = "envelope", "title", "contents"
    required = ("title",)
    title: Text = about("What its label calls it. Public.")
    code: Text = about("What matches label to insert. E1, E2 and so on unless given. Public.")
    cost: CardCounts = about("The cards that open it, such as 8♦ or 3♣ + 2♦. Public.", None)
    label: Text = about("Prose for the outside. Public.")
    collaborate: Flag = about("Whether several may pay together. True unless given.", True)
    open_when: Text = about("When it may be opened, with or without a cost. Public.")
    contents: Text = about("Prose for the inside. Sealed.")
    consequence: Text = about("What happens to whoever opens it. Sealed.")
    items: Items = about("Items inside it, by name or in place. Sealed.", ())
    holder: Text = about("The character in whose packet it starts.")
    inside: Text = about("The envelope that it is inside.")
    location: Text = about("Where it is placed. Storytellers only.")
    only: Names = about("The characters and Orders who may try it. The label names Orders.", ())


class KaForm(EntryForm):
    noun, main_field = "KA", "appearance"
    name: Text = about("Its name. Only storytellers read anything of a KA.")
    form: Annotated[
        Literal["manifestation", "possession", "abduction"] | None,
        one_of("manifestation", "possession", "abduction"),
        choices("manifestation", "possession", "abduction"),
    ] = about("How it is in the world.", None)
    appearance: Text = about("Prose to read aloud.")
    doorway: Text = about("How it came through.")
    weakness: Text = about("What can be used against it.")
    abilities: Abilities = about("What it can do, each with a name and a text.", ())
    image: Text = about("Its picture, as a path from this file.")
    power: FromZero = about("Its Power, stated outright.", None)
    toughness: FromOne = about("Its Toughness, stated outright.", None)
    cards: CardCounts = about("Its hand, stated outright, such as 8♣ 1♠.", None)
    physicality: FromZero = about("Clubs, if its numbers are worked out from attributes.", None)
    influence: FromZero = about("Hearts, if its numbers are worked out from attributes.", None)
    thought: FromZero = about("Diamonds, if its numbers are worked out from attributes.", None)
    hope: FromZero = about("Spades, if its numbers are worked out from attributes.", None)
    gear: Assets = about("Its gear, by name or in place.", ())
    traits: Assets = about("Its traits, by name or in place.", ())
    marvels: Assets = about("Its marvels, by name or in place.", ())


class OrderForm(EntryForm):
    noun, main_field = "Order", "description"
    required = ()
    name: Text = about("A major Order's name, to add to it, or a new minor Order's. Public.")
    short_name: Text = about("Its name where there is little room. Public.")
    aliases: Names = about("Other names by which references may call it.", ())
    motto: Text = about("Its motto. Public.")
    archetypes: Names = about("The kinds of people who join. Public.", ())
    virtues: Names = about("What it prizes. Public.", ())
    description: Text = about("Its write-up, as prose. Public.")
    colour: Colour = about('A CSS name, or a code in quotes such as "#8b1a1a".', None)
    sigil: Text = about("A picture's path, or the name of a drawn sigil such as star. Public.")
    briefing: Text = about("Prose that only its members read.")


class HandoutForm(EntryForm):
    noun, name_field, main_field = "handout", "title", "text"
    required = ("title",)
    title: Text = about("Its heading. Only its readers see it.")
    text: Text = about("Its prose. Only its readers see it.")
    to: Names = about("Its readers: characters, Heroes, Orders, or everyone.", ())


class EncounterForm(EntryForm):
    noun = "encounter"
    required = ("name", "ka")
    name: Text = about("Its name. Only storytellers read anything of an encounter.")
    ka: Names = about("The KA in it. Name one twice for two of them.", ())
    hunters: Names = about("The characters or Orders in it. The whole cast unless given.", ())
    location: Text = about("Where it happens.")


class MoveForm(EntryForm):
    noun, name_field, main_field = "move", "text", "text"
    required = ("tier", "text")
    tier: Annotated[
        Literal["soft", "hard", "doom"] | None,
        one_of("soft", "hard", "doom", softmove="soft", hardmove="hard", doommove="doom"),
        choices("soft", "hard", "doom"),
    ] = about("The table that it joins.", None)
    text: Text = about("The move. Public, and on the site unless it is secret.")
    secret: Flag = about("Keep it off the site.", False)


class ClockForm(EntryForm):
    noun, main_field = "clock", "text"
    required = ("name", "segments")
    name: Text = about("Its name. Only storytellers read anything of a clock.")
    segments: FromOne = about("How many segments it has.", None)
    filled: FromZero = about("How many start filled.", 0)
    text: Text = about("Prose on what moves it, and what happens when it fills.")


class CastForm(EntryForm):
    noun, name_field = "casting", "character"
    required = ("character",)
    character: Text = about("The character or Hero, by id or by the name first given.")
    player: Text = about("Who plays them in this run. Public, but never on the site.")
    name: Text = about("The character's name in this run.")
    short_name: Text = about("The character's short name in this run.")
    pronouns: Text = about("The character's pronouns in this run.")
    large_print: Flag = about("Print this packet in large type.", None)
    absent: Flag = about("Nobody plays them, so they get no packet.", False)


class RulesForm(Form):
    noun, name_field = "rules section", ""
    attribute_points: FromOne = about("What each character's attributes should add up to.", None)
    spades_raise_bids: Flag = about("Spades add to the ceiling of a bid.", False)
    max_danger_dice: FromOne = about("The most danger dice on one roll.", None)


class PrintForm(Form):
    noun, name_field = "print section", ""
    paper: Annotated[
        Literal["a4", "letter"] | None,
        one_of("a4", "letter", usletter="letter"),
        choices("a4", "letter"),
    ] = about("The size of plain paper. A4, or that of the named stock, unless given.", None)
    duplex: Annotated[
        Literal["long-edge", "short-edge", "off"],
        one_of(
            *("long-edge", "short-edge", "off"),
            long="long-edge",
            short="short-edge",
            no="off",
            false="off",
        ),
        choices("long-edge", "short-edge", "off", False),
    ] = about("The edge on which the printer turns a sheet. Off unless given.", "off")
    labels: Text = about("The label stock, such as 5163 or L7163.")
    badges: Text = about("The badge stock, such as 5395 or L4785.")
    cards: Text = about("The card size or stock, such as poker.")
    envelope_style: Annotated[
        Literal["labels", "direct", "fold-up"],
        one_of("labels", "direct", "fold-up", label="labels"),
        choices("labels", "direct", "fold-up"),
    ] = about("Stick on labels, print straight onto envelopes, or fold up sheets.", "labels")
    envelope_size: Text = about("The size of the envelopes, such as C6.")
    skip_labels: FromZero = about("How many labels are already gone from the first sheet.", 0)
    offset: Offset = about("Move everything on stock right and down, such as 1mm,0.", (0.0, 0.0))
    back_offset: Offset = about("Move the backs right and down, such as 3mm,0.", (0.0, 0.0))
    ink_saver: Flag = about("Use less ink.", False)
    large_print: Flag = about("Print every packet in large type.", False)


MAPPING_SECTIONS: dict[str, type[Form]] = {
    "event": DetailsForm,
    "rules": RulesForm,
    "print": PrintForm,
}
LIST_SECTIONS: dict[str, type[Form]] = {
    "characters": CharacterForm,
    "heroes": HeroForm,
    "gear": AssetForm,
    "traits": AssetForm,
    "marvels": AssetForm,
    "items": ItemForm,
    "envelopes": EnvelopeForm,
    "ka": KaForm,
    "orders": OrderForm,
    "handouts": HandoutForm,
    "encounters": EncounterForm,
    "moves": MoveForm,
    "clocks": ClockForm,
    "cast": CastForm,
}
SECTIONS = MAPPING_SECTIONS | LIST_SECTIONS
