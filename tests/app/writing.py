"""The Write screen in a browser, and what it has put in the event's file."""

import yaml
from playwright.sync_api import expect

_SEND = """(target, {kind, data, file}) => {
  const carried = new DataTransfer();
  for (const [type, text] of Object.entries(data)) carried.setData(type, text);
  if (file) carried.items.add(new File([new Uint8Array(file.bytes)], file.name));
  const usual = {bubbles: true, cancelable: true};
  target.dispatchEvent(kind === "paste"
    ? new ClipboardEvent(kind, {...usual, clipboardData: carried})
    : new DragEvent(kind, {...usual, dataTransfer: carried}));
}"""


class Writer:
    def __init__(self, page, client, folder, place):
        self.page, self.client, self.file = page, client, folder / "event.yaml"
        self.keys, self.status = page.keyboard, page.locator("#save-status")
        page.goto(f"{client.address}#/write/{place}")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def choose(self, name):
        self.page.locator(".entries").get_by_role("link", name=name).click()
        self.shows(name)

    def shows(self, name):
        expect(self.page.locator(".form h1")).to_have_text(name)

    def clear(self, label):
        self.field(label).press("Control+a")
        self.keys.press("Delete")

    def append(self, label, text):
        self.field(label).press("Control+End")
        self.keys.type(text)

    def paste(self, label, html, text=""):
        data = {"text/html": html, "text/plain": text}
        self.field(label).evaluate(_SEND, {"kind": "paste", "data": data})

    def drop(self, target, name, data):
        file = {"name": name, "bytes": list(data)}
        target.evaluate(_SEND, {"kind": "drop", "data": {}, "file": file})

    def saved(self, section="characters"):
        """What the file holds once the header says that all is saved."""
        expect(self.status).to_have_text("Saved")
        return yaml.safe_load(self.file.read_text("utf-8")).get(section)

    def lists(self, *names):
        expect(self.page.locator(".entries li a[href*=characters]")).to_have_text(names)
        assert tuple(each["name"] for each in self.saved()) == names
