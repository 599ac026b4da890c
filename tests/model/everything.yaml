event:
  title: The Vigil
  subtitle: A night for [[abbie]]
  date: 2027-03-14
  venue: The Old Mill
  canton: Harrow
  aftermath: It was the miller.
  introduction: It is **late**.
  site: https://example.org/vigil/
  format: 1
  notes: Bring candles.

characters:
  - name: Abbie Thorne
    short_name: Abs
    id: abbie
    pronouns: she/her
    player: Priya
    order: the shamar
    office: [synod, magnate]
    concept: A tired agent.
    physicality: 8
    influence: 3
    thought: 4
    hope: 2
    gear: [Gun, {name: Vest, toughness: +2, text: It itches.}]
    traits: [Sharpshooter]
    marvels: [Silver Tongue]
    items: [Key]
    background: |
      Abbie met [[carl]] once.

      It went badly.
    goals:
      - Find him; tell nobody
      - Go home
    secrets: She lied.
    contacts:
      Carl: Owes you.
    costume: A long coat.
    teaser: Who is she?
    stats: {Nerve: 3, Wealth: Comfortable}
    disguises:
      - {name: Sister Agnes, pronouns: she/her, order: Orthodoxy, concept: A nun.}
    large_print: true
    notes: Watch her.
  - name: Carl Voss
    order: Night Watch
    physicality: 5
    influence: 2
    thought: 3
    hope: 4

heroes:
  - name: Wren
    attributes: {Grace: 2}
    actions: {Sneak: 3, Sing: 0}
    health: 6
    harm: 1
    exhaustion: 1
    encumbered: yes
    luck: 2
    powers:
      - {name: Vanish, text: Be elsewhere.}

npcs:
  - name: Len Tuck
    short_name: Lenny
    pronouns: he/him
    concept: The night manager.
    listed: true
    player: Sam
    brief: Follow [[abbie]] about.
    goals: [Tidy up]
    items: [Key]

plots:
  - name: The debt
    summary: "[[carl]] owes [[len-tuck]] the [[key]]."
    parts: {abbie: You stood surety., Carl: You cannot pay., Wren: You saw it signed., Lenny: Ask for it.}
    envelopes: [Runes]

gear:
  - {name: Gun, power: 2}
traits:
  - {name: Sharpshooter, power: 2}
marvels:
  - {name: Silver Tongue, power: 3, attribute: Influence}
items:
  - {name: Key, text: Cold., count: 2}

envelopes:
  - title: Runes
    cost: 3♣ + 2♦
    label: Marks on the lintel.
    collaborate: false
    contents: A name.
    consequence: Lose sleep.
    items: [{name: Rubbing}]
    holder: Carl
    only: [abbie, League]
  - title: Cellar
    code: "0451"
    open_when: 21:30
    inside: Runes
    location: Under the stairs
    style: stapled

notebooks:
  - title: Field Notes
    holder: [abbie, Carl]
    pages:
      - {open_when: At dusk, contents: Tracks.}
      - {cost: 1♦, contents: Tusks., notes: The last.}

ka:
  - name: Boar
    form: manifestation
    appearance: Bristles.
    doorway: A well.
    weakness: Salt.
    abilities: [{name: Gore, text: It charges.}]
    power: 18
    toughness: 8
    cards: 8♣ 1♠
  - {name: Hag, physicality: 6, influence: 1, thought: 9, hope: 1, gear: [Gun]}

orders:
  - name: Shamar
    virtues: [Patience]
    motto: Hold fast.
    description: They meet at the mill.
    briefing: The seal is failing.
  - {name: Night Watch, aliases: [Watch], archetypes: [Porters], colour: navy, sigil: Moon}

handouts:
  - {title: A Letter, text: Come alone., to: [Shamar, Wren]}
  - {title: A Wire, text: Stay away., to: [Wren], cue: When the lights fail, in_world: true}
  - {title: Thanks, text: Go home., when: after}
locations:
  - name: Downstairs
    description: It drips.
    props: [A bucket]
    items: [{name: Anvil, tags: [bulky], back: It is heavy.}]
signs:
  - {title: The Gap, text: Leap., cost: 1♣, size: quarter, location: [Downstairs, The lane]}
schedule:
  - {time: Dusk, text: The doors open., location: Downstairs}
encounters:
  - {name: The Crypt, ka: [Boar, Boar], location: Downstairs}
moves:
  - {tier: soft, text: A bell rings.}
  - {tier: doom, text: The mill burns., secret: true}
clocks:
  - {name: Dawn, segments: 6, filled: 1, text: It ends.}
runs:
  - {name: Saturday, date: 3 May, venue: The boathouse}
cast:
  - {character: Carl, player: Sam, name: Carla Voss, pronouns: she/her}
  - {character: Carl, player: Sue, run: Saturday}
rules: {attribute_points: 17, spades_raise_bids: true, max_danger_dice: 4}
print:
  paper: letter
  duplex: long-edge
  labels: 5163
  badges: 5395
  cards: poker
  envelope_style: fold-up
  envelope_size: C6
  skip_labels: 3
  offset: 0.5in, -2pt
  back_offset: [0, 1in]
  ink_saver: true
  large_print: false
