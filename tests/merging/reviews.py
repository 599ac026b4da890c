"""Drops files on the app, and takes them, through its routes."""

import json

from typer.testing import CliRunner

from printgen.cli import app


class Dropped:
    """Files that have been dropped together, or an arrival that is already waiting."""

    def __init__(self, client, files=(), shown="", id=""):
        self.client, self.id = client, id
        for name, data in dict(files).items():
            data = data.encode() if isinstance(data, str) else data
            self.id = client.send("review/file", data, id=self.id, name=name, shown=shown)

    def show(self, **decisions):
        return self.client.send("review/show", {"id": self.id, **decisions})

    def listed(self, **decisions):
        return [(one["kind"], one["name"]) for one in self.show(**decisions)["differences"]]

    def questions(self, **decisions):
        return [
            question
            for one in self.show(**decisions)["differences"]
            for question in (
                [one["id"]] if one["answers"] else [f["question"] for f in one["fields"]]
            )
            if question
        ]

    def post(self, **decisions):
        stamp = self.show(**decisions)["stamp"]
        return self.client.post("review/take", {"id": self.id, "stamp": stamp, **decisions})

    def take(self, **decisions):
        response = self.post(**decisions)
        assert response.status_code == 200, response.text
        return response.json()


def values(client, key):
    return client.ask("write/entry", key=key)["values"]


def put(client, key, **values):
    return client.send("write/set", {"key": key, "values": values})


def add(client, section, **values):
    return client.send("write/add", {"section": section, "values": values})["entry"]["key"]


def names(client, section):
    return [
        one["name"] for one in client.ask("write/outline")["entries"] if one["section"] == section
    ]


def exported(folder):
    result = CliRunner().invoke(app, ["export", str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
