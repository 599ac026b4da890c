"""A small event, and the edits that its author might make. Half of its entries have no id."""

import json
from itertools import count

from tests.paper import character

_HOLDERS = ("characters", "envelopes", "locations")


class Author:
    def __init__(self, chance):
        self.chance, self._numbers = chance, count(1)
        self._was_called, self.has_moved_words = {}, False
        self.event = {
            name: [] for name in ("characters", "envelopes", "handouts", "moves", "notebooks")
        }
        self.event |= {"locations": [], "signs": [], "orders": [], "npcs": [], "plots": []}
        self.event |= {"cast": [], "print": {"duplex": chance.choice(["off", "long-edge"])}}
        for edit in (self.add_character,) * 3 + (self.add_envelope,) * 3:
            edit()
        self.add_notebook(), self.restyle_envelope(), self.share_envelope()
        self.add_handout(), self.add_move(), self.move_envelope(), self.move_envelope()
        self.add_location(), self.add_sign(), self.change_items()
        self.add_group(), self.retime_handout()

    def edit(self):
        """Makes one at random, which may leave the event with errors. Returns its name."""
        name = self.chance.choice(_EDITS)
        try:
            getattr(self, name)()
        except IndexError:  # there is nothing of that kind to edit
            return self.edit()
        self.has_moved_words |= name in _MOVE_WORDS
        return name

    def identity(self, name):
        """The name that a character had first."""
        return self.identity(self._was_called[name]) if name in self._was_called else name

    def name_of(self, identity):
        """That character's present name, or None if they have been deleted."""
        names = (person["name"] for person in self.event["characters"])
        return next((name for name in names if self.identity(name) == identity), None)

    def briefings(self):
        return {group["briefing"] for group in self.event["orders"]}

    def readers(self):
        """The names of those who may read each sentence that is not public."""
        found = {move["text"]: set() for move in self.event["moves"] if move.get("secret")}
        for one in self.event["handouts"]:
            found[one["text"]] = set() if "cue" in one or "when" in one else {one["to"]}
        found |= {one["notes"]: set() for one in self.event["plots"]}
        for person in self.event["characters"]:
            found |= {secret: {person["name"]} for secret in person["secrets"]}
        for group in self.event["orders"]:
            members = (p for p in self.event["characters"] if p.get("order") == group["name"])
            found[group["briefing"]] = {person["name"] for person in members}
        return found

    def _pick(self, section):
        return self.chance.choice(self.event[section])

    def _name(self):
        return f"Nom{next(self._numbers)}x"

    def _sentence(self):
        return " ".join(f"w{next(self._numbers)}z" for _ in range(4)).capitalize() + "."

    def _add(self, section, entry):
        entry |= self.chance.choice([{}, {"id": self._name().lower()}])
        self.event[section].insert(self.chance.randint(0, len(self.event[section])), entry)

    def _rename(self, old):
        self._was_called[new := self._name()] = old
        self.event = json.loads(json.dumps(self.event).replace(old, new))

    def _remove(self, section, called):
        gone = self._pick(section)
        self.event[section].remove(gone)
        for envelope in (*self.event["envelopes"], *self.event["notebooks"]):
            envelope["holder"] = [one for one in envelope.get("holder", ()) if one != gone[called]]
            if envelope.get("inside") == gone[called]:
                del envelope["inside"]
        for person in self.event["characters"]:
            person.get("contacts", {}).pop(gone[called], None)
        for name, field in (("cast", "character"), ("handouts", "to")):
            self.event[name] = [one for one in self.event[name] if one[field] != gone[called]]

    def _recast(self, **fields):
        name = self._pick("characters")["name"]
        others = [one for one in self.event["cast"] if one["character"] != name]
        self.event["cast"] = [*others, {"character": name, **fields}]

    def add_character(self):
        fields = {"concept": self._sentence(), "secrets": [self._sentence()]}
        self._add("characters", character(self._name(), **fields))

    def remove_character(self):
        self._remove("characters", "name")

    def rename_character(self):
        self._rename(self._pick("characters")["name"])

    def new_player(self):
        self._recast(player=self._name())

    def drop_out(self):
        self._recast(absent=True)

    def swap_players(self):
        first, second = self._pick("cast"), self._pick("cast")
        first["player"], second["player"] = second.get("player", ""), first.get("player", "")

    def come_back(self):
        self.event["cast"].remove(self._pick("cast"))

    def add_contact(self):
        self._pick("characters")["contacts"] = {self._pick("characters")["name"]: self._sentence()}

    def change_disguises(self):
        names = [self._name() for _ in range(self.chance.randint(0, 2))]
        self._pick("characters")["disguises"] = [{"name": name} for name in names]

    def add_group(self):
        self._add("orders", {"name": self._name(), "briefing": self._sentence()})
        self.join_group(), self.join_group()

    def join_group(self):
        self._pick("characters")["order"] = self._pick("orders")["name"]

    def choose_pages(self):
        pages = ["primer", "sheet", "handouts", "cast-list", "rules"]
        self.event["print"]["packet"] = pages + ["order"] * self.chance.randint(0, 1)

    def add_npc(self):
        self._add("npcs", {"name": self._name(), "concept": self._sentence()})

    def move_secret_to_a_plot(self):
        notes = self._pick("characters")["secrets"].pop()
        self._add("plots", {"name": self._name(), "notes": notes})

    def make_concept_secret(self):
        person = self._pick("characters")
        person["secrets"].append(person["concept"])
        person["concept"] = self._sentence()

    def reword_concept(self):
        self._pick("characters")["concept"] = self._sentence()

    def pass_secret_on(self):
        self._pick("characters")["secrets"].append(self._pick("characters")["secrets"].pop())

    def change_items(self):
        text = self.chance.choice(["Warm.", "The brass key is warm and hums. " * 30])
        item = {"name": self._name(), "text": text, "count": self.chance.randint(1, 2)}
        item |= self.chance.choice([{}, {"back": "It bites."}])
        holder = self._pick(self.chance.choice(_HOLDERS))
        holder["items"] = self.chance.choice([[], [item], [item, *holder.get("items", ())]])

    def copy_item(self):
        item = self.chance.choice(self._pick(self.chance.choice(_HOLDERS)).get("items", []))
        holder = self._pick(self.chance.choice(_HOLDERS))
        holder["items"] = [*holder.get("items", ()), dict(item)]

    def add_location(self):
        self._add("locations", {"name": f"Hall{next(self._numbers)}x"})
        self.redescribe_location()

    def redescribe_location(self):
        self._pick("locations")["description"] = self.chance.choice(["", self._sentence()])

    def remove_location(self):
        """Its signs stay there, since its name is then free text."""
        self.event["locations"].remove(self._pick("locations"))

    def add_sign(self):
        size = self.chance.choice(["page", "half", "quarter"])
        self._add("signs", {"title": self._name(), "text": self._sentence(), "size": size})
        self.move_sign()

    def move_sign(self):
        names = [place["name"] for place in self.event["locations"]]
        self._pick("signs")["location"] = [name for name in names if self.chance.random() < 0.6]

    def retime_handout(self):
        handout = self._pick("handouts")
        handout.pop("when", None), handout.pop("cue", None)
        handout |= self.chance.choice([{}, {"when": "door"}, {"when": "after"}, {"cue": "21:00"}])
        handout["in_world"] = self.chance.random() < 0.5

    def add_handout(self):
        to = self._pick("characters")["name"]
        self._add("handouts", {"title": self._name(), "to": to, "text": self._sentence()})

    def readdress_handout(self):
        self._pick("handouts")["to"] = self._pick("characters")["name"]

    def retitle_handout(self):
        self._rename(self._pick("handouts")["title"])

    def add_envelope(self):
        self._add("envelopes", {"title": self._name(), "cost": "1♦", "contents": self._sentence()})

    def remove_envelope(self):
        self._remove("envelopes", "title")

    def retitle_envelope(self):
        self._rename(self._pick("envelopes")["title"])

    def recode_envelope(self):
        self._pick("envelopes")["code"] = self.chance.choice(["A1", "A2", "E1", "E2", "E3"])

    def move_envelope(self):
        envelope = self._pick("envelopes")
        others = [one["title"] for one in self.event["envelopes"] if one is not envelope]
        envelope.pop("holder", None), envelope.pop("inside", None)
        if others and self.chance.random() < 0.4:
            envelope["inside"] = self.chance.choice(others)
        elif self.chance.random() < 0.8:
            envelope["holder"] = [self._pick("characters")["name"]]

    def _holders(self):
        return [self._pick("characters")["name"] for _ in range(self.chance.randint(1, 3))]

    def share_envelope(self):
        envelope = self._pick("envelopes")
        envelope.pop("inside", None)
        envelope["holder"] = self._holders()

    def restyle_envelope(self):
        self._pick("envelopes")["style"] = self.chance.choice(["stapled", "stapled", "envelope"])

    def empty_or_fill_envelope(self):
        envelope = self._pick("envelopes")
        envelope["contents"] = "" if envelope["contents"] else self._sentence()

    def _page(self):
        return {"open_when": self._sentence(), "contents": self._sentence()}

    def add_notebook(self):
        pages = [self._page(), self._page()]
        self._add("notebooks", {"title": self._name(), "holder": self._holders(), "pages": pages})

    def remove_notebook(self):
        self._remove("notebooks", "title")

    def pass_notebook_on(self):
        self._pick("notebooks")["holder"] = self._holders()

    def insert_page(self):
        pages = self._pick("notebooks")["pages"]
        pages.insert(self.chance.randint(0, len(pages)), self._page())

    def add_move(self):
        self.event["moves"].append({"tier": "soft", "text": self._sentence()})

    def make_move_secret(self):
        self._pick("moves")["secret"] = True

    def change_style(self):
        self.event["print"]["envelope_style"] = self.chance.choice(
            ["labels", "direct", "fold-up", "stapled"]
        )

    def change_printer(self):
        self.event["print"]["duplex"] = self.chance.choice(["off", "long-edge"])
        self.event["print"]["cards"] = self.chance.choice(["poker", "tarot"])


_QUESTIONS = ("edit", "readers", "identity", "name_of", "briefings")
_EDITS = [name for name in vars(Author) if not name.startswith("_") and name not in _QUESTIONS]
_MOVE_WORDS = {"make_concept_secret", "pass_secret_on", "move_secret_to_a_plot", "make_move_secret"}
_MOVE_WORDS |= {"retime_handout", "readdress_handout", "join_group", "add_group"}
