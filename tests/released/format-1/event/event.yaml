event:
  title: The Tide Clock
  subtitle: A night at the ferry house
  date: 3 March
  venue: The Annex
  canton: Marrow
  introduction: The last ferry has gone, and **nobody** has wound the clock.
  site: https://example.org/tide/
  notes: Start at dusk.

rules: {attribute_points: 14, max_danger_dice: 4}
print: {paper: a4, duplex: long-edge, labels: ferry-labels}

characters:
  - name: Łucja O'Dea
    pronouns: she/her
    order: Ferrymen
    physicality: 4
    influence: 3
    thought: 5
    hope: 2
    gear: [Boathook]
    marvels:
      - {name: Salt Lamp, power: 2, attribute: Thought, text: It burns *blue*.}
    items:
      - {name: Token, count: 2, image: chart.png}
    goals: [Wind the clock before the tide turns.]
    secrets: ['You told [[brannoch]] "it''s safe", and it was not.']
    contacts: {Brannoch: He owes you a crossing.}

heroes:
  - name: Wren
    attributes: {Grace: 2}
    actions: {Sneak: 3}
    health: 6
    harm: 1
    powers: {Vanish: Be somewhere else.}

gear:
  - {name: Boathook, power: 2, text: Ash and iron.}

orders:
  - {name: Ferrymen, motto: Both banks, colour: navy, sigil: chart.png, briefing: The toll is a lie.}

envelopes:
  - {title: The Winding Key, cost: 3♦, label: It hangs on a nail., contents: It is warm., inside: The Clock Case}
  - title: The Clock Case
    cost: 2♣ + 1♦
    location: The hall
    contents: The pendulum is an oar.
    consequence: Your sleeves are wet.
    items: [{name: Brass Weight, text: Heavier at high water.}]
  - {title: A Letter, code: L1, open_when: At midnight, holder: Wren, contents: Come alone.}

handouts:
  - {title: The Timetable, to: everyone, text: No sailings after nine.}

ka:
  - name: The Undertow
    form: manifestation
    power: 5
    toughness: 2
    cards: 3♣ 1♠
    abilities: {Pull: It takes your feet.}
encounters:
  - {name: The Slipway, ka: The Undertow, location: Outside}
moves:
  - {tier: soft, text: The rope goes slack.}
  - {tier: doom, text: The far bank is gone., secret: true}
clocks:
  - {name: High Water, segments: 6, filled: 1}
