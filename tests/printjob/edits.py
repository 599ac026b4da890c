"""A small event, and the edits that its author might make. Half of its entries have no id."""

import json
from itertools import count

from tests.paper import character

_HOLDERS = ("characters", "envelopes", "locations")


class Author:
    def __init__(self, chance):
        self.chance, self._numbers = chance, count(1)
        self.event = {
            name: [] for name in ("characters", "envelopes", "handouts", "moves", "notebooks")
        }
        self.event |= {"locations": [], "signs": []}
        self.event |= {"cast": [], "print": {"duplex": chance.choice(["off", "long-edge"])}}
        for edit in (self.add_character,) * 3 + (self.add_envelope,) * 3:
            edit()
        self.add_notebook(), self.restyle_envelope(), self.share_envelope()
        self.add_handout(), self.add_move(), self.move_envelope(), self.move_envelope()
        self.add_location(), self.add_sign(), self.change_items()

    def edit(self):
        """Makes one at random, which may leave the event with errors. Returns its name."""
        name = self.chance.choice(_EDITS)
        try:
            getattr(self, name)()
        except IndexError:  # there is nothing of that kind to edit
            return self.edit()
        return name

    def readers(self):
        """The names of those who may read each sentence that is not public."""
        found = {move["text"]: set() for move in self.event["moves"] if move.get("secret")}
        found |= {one["text"]: {one["to"]} for one in self.event["handouts"]}
        for person in self.event["characters"]:
            found |= {secret: {person["name"]} for secret in person["secrets"]}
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
        self.event = json.loads(json.dumps(self.event).replace(old, self._name()))

    def _remove(self, section, called):
        gone = self._pick(section)
        self.event[section].remove(gone)
        for envelope in (*self.event["envelopes"], *self.event["notebooks"]):
            envelope["holder"] = [one for one in envelope.get("holder", ()) if one != gone[called]]
            if envelope.get("inside") == gone[called]:
                del envelope["inside"]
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


_EDITS = [n for n in vars(Author) if not n.startswith("_") and n not in ("edit", "readers")]
