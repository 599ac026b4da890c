# The event that the reference images are drawn from. It has one of everything, in few words.
event:
  title: The Tide Clock
  subtitle: A night at the ferry house
  date: 3 March
  venue: The Annex
  canton: Marrow
  introduction: The last ferry has gone, and **nobody** has wound the clock.
  aftermath: The ferry had never left.
  site: https://example.org/tide/

print: {paper: a4}

characters:
  - name: Łucja O'Dea
    teaser: You have the only key, and nobody knows to what.
    pronouns: she/her
    player: Jo
    order: Ferrymen
    physicality: 4
    influence: 3
    thought: 5
    hope: 2
    gear:
      - {name: Boathook, power: 2, text: Ash and iron.}
    marvels:
      - {name: Salt Lamp, power: 2, attribute: Thought, text: It burns *blue*.}
    items:
      - {name: Token, count: 2, text: Good for one crossing., tags: wet, back: Admit one.}
    goals: [Wind the clock before the tide turns.]
    secrets: ['You told [[brannoch]] "it''s safe", and it was not.']
    contacts: {Brannoch: He owes you a crossing.}
  - name: Brannoch
    pronouns: he/him
    order: Chorus
    physicality: 5
    influence: 4
    thought: 2
    hope: 3
    contacts: {Łucja O'Dea: She rowed you over.}

heroes:
  - name: Wren
    attributes: {Grace: 2}
    actions: {Sneak: 3}
    health: 6
    harm: 1
    powers: {Vanish: Be somewhere else.}

orders:
  - {name: Ferrymen, motto: Both banks, colour: navy, briefing: The toll is a lie.}

envelopes:
  - title: The Clock Case
    cost: 2♣ + 1♦
    location: The hall
    label: It is taller than the door.
    contents: The pendulum is an oar.
    consequence: Your sleeves are wet.
  - title: A Tune
    style: stapled
    open_when: You hear the ferry's bell
    contents: Your mother hummed this on the night that she crossed, and did not come back.

handouts:
  - title: The Timetable
    to: everyone
    text: |
      ## Sailings

      | From | At |
      |---|--:|
      | Marrow | 8 |
      | The far bank | 9 |

      - Pay first.
      - Do not look down.

      > No sailings after nine.
  - {title: A Warning, to: Brannoch, cue: "21:00", in_world: true, text: Do not wind it.}

locations:
  - {name: The hall, description: The floor slopes towards the water., props: [An oar]}

signs:
  - {title: The Gangplank, text: It is greasy., cost: 2♣, size: quarter, location: The hall}
  - {title: Under the Plank, text: A name is cut here., size: quarter, under: The Gangplank}

schedule:
  - {time: "20:00", text: The lamps go out., location: The hall}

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

clocks:
  - {name: High Water, segments: 6, filled: 1}
npcs:
  - name: Len Tuck
    pronouns: he/him
    concept: The night manager.
    player: Sam
    brief: Follow people about, tidying. Agree with everything, and do none of it.
    goals: [Get the thirteenth chair out of the room.]
