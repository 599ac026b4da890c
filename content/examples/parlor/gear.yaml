# Things that several characters carry are written once, here, and listed by name on each sheet.
# Anything with a single owner is written in that character's own file.
gear:
  - name: Service Pistol
    power: 2
    text: Division issue. Every round must be accounted for, in triplicate.
  - name: Lined Overcoat
    toughness: 1
    text: Charcoal grey, with something between the layers that blunts claws.

items:
  - name: Cellar Key
    text: Opens the Left Luggage Office. There are six, held by the Magnate and the Synod, who have all sworn never to use them.
