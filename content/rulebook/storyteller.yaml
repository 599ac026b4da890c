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
npc:
  unplayed: NPCs with no player
  brief: Brief
  parts: Plots
  known_by: What the players have been told
  cut_out: The badge is at the back of this file, to cut out.
  cut_out_cards: The badge and item cards are at the back of this file, to cut out.
plot:
  npc: NPC
  in_all: In all
  within: In it
  also: Also in it
  envelopes: Envelopes
  no_shows: No-shows
narrator:
  title: Narrator Moves
  eyebrow: Read the danger dice on a Miss or a Swing
  cards_only: The card game rolls no dice. Borrow a move when a scene stalls.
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
  finding: Each section's letter is beside its heading, and at the foot of the page. The who's who at the back says who plays whom.
  notes: Running the night
  roster: The roster
  people: Secrets and goals
  plots: Plots
  key: The envelope key
  set_up: Setting up
  map: Which envelope holds which
  balance: Will it play?
  fights: The fights
  clocks: Clocks
  handouts: Handouts and briefings
  cards: What the cards say
  other_notes: Other notes
  log: The envelope log
  no_shows: If someone does not come
  stories: Stories and contacts
  stories_of: "Stories, {first} to {last}"
  index: Index
  index_text: Each name is followed by the sections to look in. A number after a name is its packet's.
  articles: the a an # the index passes over these at the start of a name
  is:
    npc: NPC, in npcs.pdf
    ka: KA, in ka.pdf
    disguise: "disguise of {name}"
    envelope: "envelope {code}"
    notebook: notebook
    inside: "in {code}"
    place: place
    plot: plot
    clock: clock
    handout: handout
    briefing: briefing
    fight: fight
  column:
    packet: "No."
    name: Character
    player: Player
    hand: Hand
    ratings: Dice
    concept: Known as
  absent: absent
  everyone: Everyone
  secrets: Secrets
  contacts: Knows
  disguise: Disguise
  other_attack: "**{power}** with {symbol}"
  emailed_to: "**Emailed to** {names}"
  goes_to: "**Goes to** {names}"
  note: Notes
  holds: Holds {envelopes}
  copies: "Copies: {codes}"
  page: Page {page} of a notebook, opened in order
  at: "**Where:** {place}"
  held: "**Held by** {name}"
  held_by_absent: "**Held by** {name}, who is absent: give it to someone else"
  inside: "**Inside** {code}"
  only: "**Only** {names}"
  alone: "**One hunter alone**"
  label: Label
  consequence: Consequence
  item: Item
  back: On the back
  set_up_text: Put each envelope in its place. Those held in a packet or inside another are there already.
  nowhere: No place given
  fight_here: "Fight: **{name}**"
  continues: goes on below
  chart: Cards held against cards asked for
  chart_held: Held
  chart_asked: Asked
  chart_note: The whole cast's hands, against every envelope's cost. A ♠ can stand in for any suit, once.
  segments: "{filled} of {segments} filled"
