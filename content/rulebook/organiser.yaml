# The words on the organiser's plan and swap slip.
plan:
  eyebrow: For the organiser. Nothing here spoils the game.
  partial: This is part of the event, for the packets listed below.
  bring: Get these together
  paper:
    one: "**1 sheet** of {paper} paper"
    other: "**{count} sheets** of {paper} paper"
  card:
    one: "**1 sheet** of {paper} card, or heavy paper"
    other: "**{count} sheets** of {paper} card, or heavy paper"
  ready_cut:
    one: "**1 sheet** of Avery {stock}, or its like"
    other: "**{count} sheets** of Avery {stock}, or its like"
  packet_envelopes:
    one: "**1 large envelope** ({size}) or folder, for the packet"
    other: "**{count} large envelopes** ({size}) or folders, for the packets"
  envelopes:
    one: "**1 envelope**, size {size} ({nominal})"
    other: "**{count} envelopes**, size {size} ({nominal})"
  decks:
    one: "**1 deck** of playing cards, for the night"
    other: "**{count} decks** of playing cards for the night, one for each character and KA"
  dice:
    one: "**Six-sided dice** for the night: a set for the Hero, and Danger dice in a different colour"
    other: "**Six-sided dice** for the night: a different colour for each of the {count} Heroes, and another for the Danger dice"
  tools: Scissors or a guillotine, and glue or tape
  print: Print
  settings:
    - Set the size to **Actual size** or **100%**. Never “Fit” or “Shrink”, or labels will miss.
    - Feed labels and card one sheet at a time, from the hand-feed tray if there is one.
    - New to this printer? **printgen calibrate** makes a test sheet that shows how far it drifts.
  one_sided: Print everything **on one side**.
  two_sided: Where the table says both sides, choose **{flip}**. Print the rest on one side.
  sides:
    "off": One
    long-edge: Both, long edge
    short-edge: Both, short edge
  flip:
    long-edge: flip on long edge
    short-edge: flip on short edge
  column:
    file: File
    stock: Print on
    sides: Sides
    sheets: Sheets
    then: Then
    code: Code
    label: Label
    envelope: Envelope
    insert: Insert
    cards: Cards
    holds: Put inside
    goes: Seal it, then
    packet: Packet
    combat: Combat card
    badge: Badge
    envelopes: Sealed envelopes
  medium:
    paper: "{paper} paper"
    card: "{paper} card"
    ready-cut: Avery {stock}
    envelopes: "{stock} envelopes"
  skipped: Start with the sheet that has {count} gone.
  finish:
    cut: Cut on the grey lines.
    fold-over: Cut on the grey lines, fold on the dashes, and glue.
    pair: Stick each front to the back that follows it.
    fold: Fold as told below.
  purpose:
    packets: Keep in order, face down.
    orders: Put up at the venue.
    signs: Put up at the venue.
    binder: To the storyteller, unread.
    ka: To the storyteller, unread.
    narrator-moves: To the storyteller, unread.
  make_envelopes: Make up the envelopes
  make_fold_ups: Make up the fold-ups
  fold_insert: >-
    **Fold each insert in three.** Bring the bottom edge up to the dashed line, which hides the
    words. Then fold the top part backwards on that line, so that the code faces out.
  cut_insert: Cut each insert out on the grey lines first.
  fold_across: Last, fold it backwards on the short dashed line, keeping the code outside.
  fold_up: >-
    **Fold each sheet in four.** Fold it in half between the dotted marks, which hides the words.
    Fold each patterned flap backwards on its dashed line, so that the cost faces out. Slip in
    anything listed below, and tape the open edges.
  match: >-
    Everything carries its envelope's code, sealed cards in the bottom corner. Work down this list:
    an envelope that goes inside another comes before it, and may need folding to fit.
  stick: Stick the label on
  goes_inside: Keep for {code}
  goes_in_packet: Keep for packet {packet}
  goes_out: To the storyteller
  sheets:
    one: 1 sheet
    other: "{count} sheets"
  stuff: Stuff the packets
  stuff_text: >-
    Every pile is in this order, and every piece shows its packet number at the foot. Label a large
    envelope, then take from the top of each pile until the number changes. Leave each badge on its
    backing. If a count comes out wrong, stop: a piece has gone into the packet before.
  after: Afterwards
  mark: >-
    Run **printgen mark-printed** now. If anyone drops out or the story changes,
    **printgen build --changed** will then print only what differs, with a slip that says what to swap.
  email: The **players** folder has one PDF for each player, safe to send to that player alone.
  posted: The cast is too long for a who's who in every packet, so it is in **signs.pdf**. Put it up.
  site: >-
    The QR codes on the Narrator's sheet lead to **{address}**. Upload what is in the **site** folder
    to that address before the game. It holds no secrets.
  no_site: >-
    The QR code on the Narrator's sheet leads to the publisher's page of moves. To use this event's
    own pages, upload the **site** folder (it holds no secrets) to any web host, add its address
    under **event:** as **site: https://…**, and build again.
slip:
  eyebrow: What has changed since you printed. Nothing here spoils the game.
  nothing: Nothing has changed since the last build was marked as printed. There is nothing to do.
  no_printing: There is nothing to print.
  swap: Swap, add and take out
  how: Find each piece by the revision mark at its foot. Destroy whatever you take out.
  packet: Packet {packet}
  envelope: Envelope {code}
  elsewhere: For the walls and the storyteller
  action:
    swap: "**Swap** {kind}: take out rev {was}, put in rev {now}"
    add: "**Add** {kind}, rev {now}"
    take-out: "**Take out** {kind}, rev {was}"
  new_packet: This packet is new. Make it up from these.
  old_packet: This player is not coming. Withdraw the whole packet, once any envelope above is out of it.
  new_envelope: This envelope is new. Make it up from these, and put it {place}.
  old_envelope: This envelope is no longer in the game. It is {place}; withdraw it.
  found: It is {place}.
  move: "**Move** it: it is {was}, and now belongs {now}"
  place:
    packet: in packet {packet}
    inside: inside envelope {code}
    loose: with the storyteller
  post: >-
    **Put up the new who's who** from signs.pdf, and tell players that it replaces the one in their
    packets. To replace those too, print them with **printgen build --only packets**.
  mark: When all is done, run **printgen mark-printed**, so that the next slip starts from here.
  players: If you send out the PDFs in **players**, make fresh ones with a full **printgen build** afterwards.
