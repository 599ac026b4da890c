# The words on the storyteller's and the Narrator's papers.
ka:
  eyebrow: KA
  form:
    manifestation: Manifestation
    possession: Possession
    abduction: Abduction
  read_aloud: Read aloud
  doorway: Doorway
  weakness: Weakness
  abilities: Abilities
  cards: Cards
  hand: Tick off its cards
  hand_rule: Each attack costs it a card. It falls when its ♣ and ♠ together cannot pay for its wounds.
  tally: The fight, round by round
  round: Round
  attacks: It attacks
  ladder: Wounds
  bonuses: Bonuses
  notes: Notes
narrator:
  title: Narrator Moves
  eyebrow: Read the danger dice on a Miss or a Swing
  cards_only: The card game rolls no dice. Borrow a move when a scene stalls.
  dice_only: For the dice game alone. You do not need this page tonight.
  faces:
    soft: ⚀⚁⚂
    hard: ⚃⚄⚅
  doom: Fate or an opening
  secret: secret
  phone: On your phone
  publisher: The publisher's page of moves
  prompts: When to move
  perils: Add a danger die for
  fate: Fate
  tables: Rolls and Odds
  outcomes: The highest Hero die
  hero_odds: Hero dice
  danger_odds: Danger dice, when they are read
  soft: Soft
  hard: Hard, no 6
  six: Hard, with Fate
  openings: Openings
binder:
  eyebrow: Every secret of the night is in here.
  warning: If you are playing tonight, stop here.
  contents: Contents
  notes: Running the night
  roster: The roster
  people: Secrets and goals
  key: The envelope key
  set_up: Setting up
  map: Which envelope holds which
  balance: Will it play?
  fights: The fights
  clocks: Clocks
  handouts: Handouts and briefings
  cards: What the cards say
  other_notes: Other notes
  column:
    packet: "No."
    name: Character
    player: Player
    hand: Hand
    ratings: Dice
  absent: absent
  everyone: Everyone
  secrets: Secrets
  other_attack: "**{power}** with {symbol}"
  goes_to: "**Goes to** {names}"
  note: Notes
  holds: Holds {envelopes}
  at: "**Where:** {place}"
  held: "**Held by** {name}"
  held_by_absent: "**Held by** {name}, who is absent: give it to someone else"
  inside: "**Inside** {code}"
  only: "**Only** {names}"
  alone: "**One hunter alone**"
  label: Label
  consequence: Consequence
  item: Item
  set_up_text: Put each envelope in its place. Those held in a packet or inside another are there already.
  nowhere: No place given
  fight_here: "Fight: **{name}**"
  continues: goes on below
  chart: Cards held against cards asked for
  chart_held: Held
  chart_asked: Asked
  chart_note: The whole cast's hands, against every envelope's cost. A ♠ can stand in for any suit, once.
  segments: "{filled} of {segments} filled"
