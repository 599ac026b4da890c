# Words that several kinds of page share.
language: en
list:
  and: "{first} and {last}"
  or: "{first} or {last}"
attribute:
  clubs: Physicality
  hearts: Influence
  diamonds: Thought
  spades: Hope
office:
  synod: Synod
  magnate: Magnate
# What each piece is called, in bookmarks and on the swap slip.
kind:
  character-sheet: Character sheet
  hero-sheet: Hero sheet
  order-briefing: Order write-up
  order: Order poster
  handout: Handout
  primer: Primer
  cast-list: Who's who
  card-rules: Rules summary
  dice-rules: Rules summary
  combat-card: Combat card
  asset-card: Card
  item-card: Item card
  power-card: Power card
  badge: Badge
  packet-label: Packet label
  envelope-label: Envelope label
  envelope-insert: Insert
  sign: Sign
  binder: Storyteller's binder
  ka: KA stat block
  narrator-moves: Narrator moves
  start-here: Start here
  swap-slip: Swap slip
# What each file is called, in its title.
file:
  packets: Packets
  combat-cards: Combat cards
  cards: Cards
  badges: Badges
  packet-labels: Packet labels
  envelope-labels: Envelope labels
  envelope-inserts: Envelope inserts
  envelopes: Envelopes
  orders: The Orders
  signs: Signs
  binder: Storyteller's binder
  ka: KA stat blocks
  narrator-moves: Narrator moves
footer:
  one: For {name} only
  all: For everyone
  organiser: For the organiser
  storyteller: Storytellers only
  packet: Packet {number}
  envelope: Envelope {code}
  page: page {page} of {pages}
  part: "{page} of {pages}"
  revision: rev {mark}
