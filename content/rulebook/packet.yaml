# The words on a player's own sheets and cards.
sheet:
  played_by: Played by
  player: played by {player}
  absent: not here tonight
  hand: Draw this hand
  hand_rule: A ♠ pays for any suit. If you owe a card and cannot pay, you are incapacitated.
  story: Your story
  parts: What concerns you
  disguises:
    one: Your disguise
    other: Your disguises
  disguise_rule: To pass as someone else, wear that badge and keep your own out of sight.
  badges: "{count} badges"
  goals: Goals
  contacts: People you know
  secrets: Only you know
  fight: In a fight
  gear: Gear
  trait: Traits
  marvel: Marvels
  items: Items
  notes: Notes
  checklist: In your packet
  this_sheet: This sheet
  primer: Primer (read it first)
  order_sheet: "{order} write-up"
  at_the_door: given at the door
  handout: "Handout: {title}"
  cards:
    one: 1 other card
    other: "{count} other cards"
  hero_cards:
    one: 1 card
    other: "{count} cards"
  envelope: Sealed envelope **{code}**
  stapled:
    one: Stapled note **{codes}**
    other: Stapled notes **{codes}**
fight:
  power: Power
  toughness: Toughness
  power_at_you: Power at you
  power_at_it: Power at it
  discard: Discard
  none: none
  further: One more ♣ for each further {step}.
  other_attack: "**Power** with {attribute} {symbol}"
  power_bonus: "{bonus} Power"
  suited_bonus: "{bonus} Power with {symbol}"
  toughness_bonus: "{bonus} Toughness"
  does_not_stack: "{bonus}, does not stack"
  with_attribute: Attacking with {attribute}
hero:
  title: Hero
  attributes: Attributes
  actions: Actions
  dice: Dice
  no_dice: "The rules have no roll for a rating of 0: ask the Narrator."
  health: Health
  critical: Mark a box for each Harm. The heavy boxes are your last {boxes}. With only those left you are at **Critical Health**.
  exhaustion: Exhaustion
  luck: Luck
  luck_rule: A Crit earns 1. Ask what it buys.
  encumbered: Encumbered
  danger: Danger dice
  none_carried: You start with none of your own.
  scene_adds: The scene may add more.
  powers: Powers
card:
  gear: Gear
  trait: Trait
  marvel: Marvel
  item: Item
  copies: Item · one of {count}
  power: Power
  back: Combat card · back
  round: A round
  steps:
    - "**Point** at your target, or at yourself, on “3, 2, 1”."
    - "**Escape** if you point at yourself and nobody points at you: say “fair escape”."
    - "**Attack:** discard one card, usually ♣, and call your Power."
    - "**Add** all the Power at you, and discard what your ladder shows."
  reminder: A ♠ pays for any suit. Your character dies only if you choose.
  incapacitated: "**Incapacitated:** if you owe a card and cannot pay, discard your whole hand. You are senseless until restored."
order:
  eyebrow: An Order of the Invictus
  archetypes: Who joins
  virtues: What it prizes
  aliases: Also called
  briefing: Briefing · for members only
cast:
  intro: Everyone here may know this much about everyone else.
note:
  page: Page {page}
  after: "**Open page {page} first.**"
envelope:
  challenge:
    clubs: Physical
    hearts: Influence
    diamonds: Thought
    spades: Hope
  sealed: Sealed
  together: Anyone may join in. Pay together.
  shared: Pay together.
  alone: One hunter alone.
  orders: "**{orders} only.**"
  orders_or_ask: "**{orders}**; for anyone else, ask a storyteller."
  ask: "Not for everyone: ask a storyteller."
  open_when: "**Open when:**"
  # A trigger that starts in one of these ways is printed without those words.
  says_when: [when, whenever, if, once, as soon as, only when, only if, only after, do not open, "don't open",
    open when, open if, open once, open as soon as, open at, open after, open before, open on, open only, open this, open me]
  eyebrow: Envelope {code}
  consequence: For everyone who opened this
  also: "Also in here:"
  inner: envelope {code}
  papers: {one: a paper, other: "{count} papers"}
  cover: Goes in envelope {code}
  cover_more: Goes with {code}
  sheet: Sheet {sheet} of {sheets}
brochure:
  eyebrow:
    one: A live game for one player
    other: A live game for {count} players
  when: When
  where: Where
  parts: Who will you be?
  player: "{name}’s player"
