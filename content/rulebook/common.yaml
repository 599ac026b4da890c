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
kind:
  start-here: Start here
  stack-cover: Cover
  swap-slip: Swap slip
footer:
  one: For {name} only
  all: For everyone
  organiser: For the organiser
  after: For everyone, after the game
  prop: A prop
  shop: For the copy shop
  storyteller: Storytellers only
  packet: Packet {number}
  envelope: Envelope {code}
  page: page {page} of {pages}
  part: "{page} of {pages}"
  revision: rev {mark}
# What a screen reader says in place of a symbol or a drawing.
spoken:
  clubs: {one: "{count} club", other: "{count} clubs"}
  hearts: {one: "{count} heart", other: "{count} hearts"}
  diamonds: {one: "{count} diamond", other: "{count} diamonds"}
  spades: {one: "{count} spade", other: "{count} spades"}
  before_one_card: [a, one, one more]
  boxes: {one: "{count} box", other: "{count} boxes"}
  circles: {one: "{count} circle", other: "{count} circles"}
  filled: "{count} marked"
  heavy: the last {count} drawn heavily
  clock: A clock of {count} parts
  bar: "{count} per cent"
  picture: A picture
  logo: The event's logo
  qr: A QR code
  link: A link to {address}
