# The words on the organiser's plan, swap slip and test sheet.
plan:
  eyebrow: For the organiser. This plan spoils nothing.
  partial: This is part of the event, for the packets listed below.
  bring: Get these together
  paper:
    one: "**1 sheet** of {paper} paper"
    other: "**{count} sheets** of {paper} paper"
  card:
    one: "**1 sheet** of {paper} card, or heavy paper"
    other: "**{count} sheets** of {paper} card, or heavy paper"
  avery:
    one: "**1 sheet** of Avery {stock} or its like, for {files}"
    other: "**{count} sheets** of Avery {stock} or its like, for {files}"
  ready-cut:
    one: "**1 sheet** of {stock}, for {files}"
    other: "**{count} sheets** of {stock}, for {files}"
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
  other_supplies: >-
    Got something else? Build again with, say, **--paper {other}**. With no labels, add
    **--labels plain --badges plain**; with no envelopes, **--envelope-style fold-up**.
    **printgen stock** lists every choice.
  larger_stock: Words on a label can grow only as far as it allows. For larger ones, choose larger stock.
  holders:
    one: "**1 badge holder**, or a safety pin"
    other: "**{count} badge holders**, or safety pins"
  tools: Scissors or a guillotine, and glue or tape
  print: Print
  settings:
    - Set the size to **Actual size** or **100%**. Never “Fit” or “Shrink”, or labels will miss.
    - Feed labels and card one sheet at a time, from the hand-feed tray if there is one.
  try_labels: >-
    Try one sheet of labels on plain paper first, and hold it over the real thing against a light.
    If it is out, **printgen calibrate --paper {paper}** makes a test sheet that shows what to change.
  used_sheet:
    one: "**{file}** starts on your part-used sheet, and leaves its first label blank."
    other: "**{file}** starts on your part-used sheet, and leaves its first {count} labels blank, row by row."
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
    fold_up: Fold-up
    insert: Insert
    cards: Cards
    holds: Put inside
    goes: Then
    packet: Packet
    combat: Combat card
    badge: Badge
    envelopes: Sealed envelopes
  medium:
    paper: "{paper} paper"
    card: "{paper} card"
    avery: Avery {stock}
    ready-cut: "{stock}"
    envelopes: "{stock} envelopes"
  skipped: Part-used sheet first.
  finish:
    cut: Cut on the solid lines. Stack them row by row.
    fold-over: Cut on the solid lines, fold on the dashes, and glue.
    separate: Separate them. Stack them row by row.
    pair: Stick each front to the back that follows it.
    fold: Keep in order, to fold.
    feed: Set the printer's paper size to {stock}. Try one first.
  purpose:
    packets: Keep in order.
    badges: Cut apart, each on its backing.
    packet-labels: Keep for the packets.
    envelope-labels: Keep for the envelopes.
    orders: Put up at the venue.
    signs: Put up at the venue.
    binder: To the storyteller, unread.
    ka: To the storyteller, unread.
    narrator-moves: To the storyteller, unread.
  make_envelopes: Make up the envelopes
  make_fold_ups: Make up the fold-ups
  cut_insert: "**Cut** each insert out on the solid lines."
  fold_insert:
    - "**Fold** the bottom edge of each insert up to the long dashed line. That hides the words."
    - "**Fold** the top part backwards on that line, so that the code faces out."
  fold_across:
    one: "**Fold** it backwards on the short dashed line, keeping the code outside."
    other: "**Fold** it backwards on both short dashed lines, keeping the code outside."
  fold_up:
    - "**Fold** both patterned ends of each sheet backwards, on the dashed lines."
    - "**Fold** it in half at the dotted marks, so that the words meet and the cost faces out."
  fill:
    labels: "**Label** an envelope, and put in everything that bears its code."
    direct: "**Fill** each printed envelope with everything that bears its code."
    fold-up: "**Slip in** any cards that bear its code, and tape the edges shut."
  second_sheets: "**Tape** any second sheet, folded the same way, behind the first."
  sealed_cards: Those cards are the last ones in cards.pdf, with the code at the foot.
  tuck: "**Close** it. If the cast may yet change, tuck the flap in and stick it down on the day."
  nested: An envelope that goes inside another comes before it in this list. Fold it to fit.
  goes_inside: Keep for {code}
  goes_in_packet: Keep for packet {packet}
  goes_out: To the storyteller
  sheets:
    one: 1 sheet
    other: "{count} sheets"
  spoilers: The papers that you print and stuff are full of secrets. If you will be playing, hand this job to someone who will not.
  stuff: Stuff the packets
  stuff_text: >-
    Lay the piles side by side. Each is in this order, and every piece shows its packet number at
    the foot. Label a large envelope, then take from the top of each pile until the number changes.
    If a count comes out wrong, stop and look in the packet before.
  after: Afterwards
  mark: >-
    Record what you printed. In the folder where you built, run **printgen mark-printed**, followed by the
    same event and the same **-o**, if you gave them. If anyone drops out or the story changes, add **--changed** to the same build command. It prints only what
    differs, with a slip that says what to swap.
  hand_over: Give the storyteller the papers from the **storyteller** folder. The binder says where each envelope goes.
  email: The **players** folder has one PDF for each player, safe to send to that player alone.
  posted: The cast is too long for a who's who in every packet, so it is in **signs.pdf**. Put it up.
  site: >-
    The QR codes on the Narrator's sheet lead to **{address}**. Upload what is in the **site** folder
    to that address before the game. It holds no secrets.
  no_site: >-
    The QR code on the Narrator's sheet leads to the publisher's page of moves. To use this event's
    own pages, upload the **site** folder (it holds no secrets) to any web host, add its address
    under **event:** as **site: https://…**, and build again.
insert:
  unfold: Unfold this only once the envelope has been opened in play.
slip:
  eyebrow: What has changed since you printed. Nothing here spoils the game.
  nothing: Nothing has changed since the last build was marked as printed. There is nothing to do.
  partial: >-
    This covers only the files or people that you asked for. To see every change, run
    **printgen build --changed** without --only or --for.
  no_printing: There is nothing to print.
  beside: These files are in the same folder as this slip. They hold only the new pieces.
  fold: Fold
  swap: Swap, add and take out
  how: >-
    Each piece has a revision mark at its foot, such as “rev 7HK6V”. Destroy an old piece when you take it out,
    and leave a piece that has the new mark already. If an envelope is stuck down, slit it open and tape it shut again.
  packet: Packet {packet}
  envelope: Envelope {code}
  elsewhere: For the walls and the storyteller
  fold_up: Fold-up
  copies: "{mark} ×{count}"
  action:
    swap: "**{kind}:** take out {was}, put in **{now}**"
    add: "**{kind}:** add **{now}**"
    take-out: "**{kind}:** take out {was}"
    cover: "**{kind}:** stick **{now}** over {was}"
    replace: "**{kind}:** replace {was} with **{now}**, and move across any cards or envelopes inside"
    rehouse: "**{kind}:** move all that is in {was} to the new one, **{now}**"
  direct: Printed envelope
  fresh: "{kind} {now}"
  new_packet: "This packet is **new**. Make it up from:"
  all_new: "**Empty this packet**, but keep any sealed envelopes in it. Put the new label over the old. It now takes:"
  old_packet: "**Withdraw the whole packet.** Take any sealed envelope out of it, and give the rest to the storyteller, whose plot may need it."
  new_envelope: "This envelope is **new**, and belongs {place}. Make it up from:"
  old_envelope: "**Withdraw it:** it is no longer in the game. It is {place}."
  old_code: It is still marked **{code}**.
  found: Find it {place}.
  move: "**Move it.** It is {was}, and now belongs {now}."
  place:
    packet: in packet {packet}
    inside: inside envelope {code}
    loose: with the storyteller
  post: >-
    **Put up the new who's who** from signs.pdf, and tell players that it replaces the one in their
    packets and their PDFs.
  withdrawn_pdf: >-
    **Do not send the PDF of a withdrawn packet.** It stays in the players folder until you build again
    without --changed.
  mark: When all is done, run **printgen mark-printed**, so that the next slip starts from here.
  stale:
    one: >-
      If you send out the players' PDFs, **this one is now out of date**. Build again without
      --changed, and send the new one:
    other: >-
      If you send out the players' PDFs, **these {count} are now out of date**. Build again without
      --changed, and send the new ones:
calibration:
  title: Printer test
  eyebrow:
    front: Front
    back: Back
  size: >-
    **Print this at Actual size** on plain {paper} paper, from the tray that you will use for labels
    and cards. The bar at the foot must measure 100 mm. If it does not, turn off “Fit” and print again.
  both_sides: Print on both sides, and **{flip}**.
  steps:
    - "**Fold the sheet in half**, edge exactly to edge. Open it, and fold it in half the other way."
    - "**Find the step that lies on each crease**, and write its number in the box below. Between two steps, take either."
  bar: 100 mm (3 15/16 in)
  across: Across
  down: Down
  enter: Put the two numbers in your event, under **print:**
  enter_back: Put those two numbers in your event, under **print:**
  example: "For example: **{setting}: 2mm, -1mm**"
  verify: >-
    **To check**, print this again with your numbers, such as **printgen calibrate --offset 2mm,-1mm**.
    The creases should then cross inside the small ring.
  verify_back: >-
    **To check**, print this again with both **--offset** and **--back-offset**. The creases should then
    cross inside the small ring on both sides.
  applied: "The ring is placed with **{setting}: {across}mm, {down}mm**."
  one_side: If you print on one side only, you do not need this page.
  back_steps:
    - "**Find the step that lies on each crease** on this side, and note its letter."
    - "**Look up the Across letter** in the table, in the row for the Across number from the front. Write the answer in the box."
    - "**Do the same for Down.**"
  front_number: Front
