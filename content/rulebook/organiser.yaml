# The words on the organiser's plan, swap slip and test sheet.
plan:
  eyebrow: For the organiser. This plan spoils nothing.
  partial: This is part of the event, for the packets listed below.
  replace:
    heading: Clear away the old paper
    rescue: Take out envelope {code}, which is {place}, and give it to the storyteller.
    packet: Destroy the old packet {packet}, with all that is left in it.
    envelope: Destroy the old envelope {code}, which is {place}, with all that is left in it.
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
    Got something else, such as {other} paper? Choose it on printgen's **Print** screen, and make the
    files again. Plain paper can stand in for labels and badges, and folded sheets for envelopes.
  larger_stock: Words on a label can grow only as far as it allows. For larger ones, choose larger stock.
  holders:
    one: "**1 badge holder**, or a safety pin"
    other: "**{count} badge holders**, or safety pins"
  tools: Scissors or a guillotine, and glue or tape
  stapler: "**A stapler**, for the notes"
  room_envelopes:
    one: "**1 more envelope**, for the cards that lie in a room"
    other: "**{count} more envelopes**, one for each pile of cards that lies in a room"
  print: Print
  jobs:
    one: Print **one job**, and part its piles at the sheets below. Each pile is also a file of its own.
    other: Print **{count} jobs**, and part their piles at the sheets below. Each pile is also a file of its own, to print alone.
  at_sheets:
    one: Sheet {sheets}
    other: Sheets {sheets}
  unread: Both ends of this stack are covered. Pick it up whole, and give it to the storyteller unread.
  cover:
    first: If you are playing, read no further. Give this whole stack to the storyteller.
    last: This is the end of the storytellers' papers. If you are playing, leave this sheet on.
  omitted: "Left out, as you chose:"
  settings:
    - Set the size to **Actual size** or **100%**. Never “Fit” or “Shrink”, or labels will miss.
    - Feed labels and card one sheet at a time, from the hand-feed tray if there is one.
  try_labels: >-
    Try one sheet of labels on plain {paper} paper first, and hold it over the real thing against a light.
    If it is out, choose **Line up the printer** on the Print screen.
  used_sheet:
    one: "**{file}** starts on your part-used sheet, and leaves its first label blank."
    other: "**{file}** starts on your part-used sheet, and leaves its first {count} labels blank, row by row."
  one_sided: Print everything **on one side**.
  two_sided: Where a job says both sides, choose **{flip}**. Print the rest on one side.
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
    sealed: Envelopes and notes
  medium:
    paper: "{paper} paper"
    card: "{paper} card"
    avery: Avery {stock}
    ready-cut: "{stock}"
    envelopes: "{stock} envelopes"
  skipped: Part-used sheet first.
  finish:
    cut: Cut on the solid lines. Stack them row by row.
    fold-over: Cut on the solid lines, fold on the dashes, and glue. Keep in order.
    separate: Separate them. Stack them row by row.
    pair: Stick each back to the front just before it.
    fold: Keep in order, to fold.
    staple: Cut, fold and staple.
    feed: Set the printer's paper size to {stock}. Try one first.
  make_notes: Make up the stapled notes
  staple:
    - "**Cut** on the solid lines, which only ever halve or quarter a sheet."
    - "**Fold** each note in half at the dots, top edge to bottom edge, with the print inside. That hides the words."
    - "**Fold** each end backwards on its dashed line, so that the code faces out on one side and the pattern on the other."
    - "**Staple** through every layer, on the mark, and a larger note at both ends too. Keep a notebook's pages (N1.1, N1.2 and so on) together, in order."
  fill_notes: These take something more, before you staple them. Cards and envelopes go inside.
  fill_note: "**{code}** takes {things}"
  note_cards:
    one: 1 card
    other: "{count} cards"
  note_sheets:
    one: its second sheet, folded the same way and laid behind it
    other: its {count} other sheets, folded the same way and laid behind it
  props:
    heading: Where the props go
    codes: >-
      A card or a prop may be shown or change hands, so it bears a code at its foot and nobody's name. Props with the same
      code are alike, and any will do. **Leave the packets' props in their piles**: they come up in
      order as you stuff. The other cards are the last ones in cards.pdf.
    rooms: A sign has a code at its foot too. Clip each room's cards, papers and signs together for the storyteller, whose run sheet lists them.
    keep_for: Keep for
    what: Codes and signs
    nowhere: The storyteller
    cards: "Cards:"
    papers: "In packets.pdf:"
    handouts: "In handouts.pdf:"
    signs: "Signs:"
    sealed: The codes of its cards are under **Where the props go**.
    stuff: A card or a prop shows only a code, so take as many as the table says. Its code is under **Where the props go**.
  make_envelopes: Make up the envelopes
  make_fold_ups: Make up the fold-ups
  cut_insert: "**Cut** along any solid grey lines. Short inserts share a sheet."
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
  sealed_papers: Fold its papers with the words inside. Their codes are under **Where the props go**.
  alike: Where a code has a ×, make that many alike. Its row says what goes into each.
  each: Each {code}
  papers:
    one: 1 page
    other: "{count} pages"
  shared_pages: Short pieces may share a page, with dashes between them. Leave it whole.
  goes_inside: Keep for {code}
  goes_in_packet: Keep for packet {packet}
  goes_out: To the storyteller
  sheets:
    one: 1 sheet
    other: "{count} sheets"
  spoilers: The papers that you print and stuff are full of secrets. If you will be playing, hand this job to someone who will not.
  stuff: Stuff the packets
  more_badges: The badges have no numbers, so go by name, and keep them in order. Any badge that bears no packet's name goes with the one before it.
  stuff_text: >-
    Lay the piles side by side. Each is in this order, and every sheet shows its packet number at
    the foot. Label a large envelope, then take from the top of each pile until the number changes.
    If a count comes out wrong, stop and look in the packet before.
  after: Afterwards
  mark: >-
    On the Print screen, choose **I have printed these**. If anyone then drops out or the story changes,
    **Print only the changes** gives you just what differs, with a slip that says what to swap.
  hand_over: Give the storyteller the **storytellers' job**, unread. It says where each envelope goes.
  hand_over_cued: Give the storyteller **cued.pdf** too. It is handed out during the game, and goes in no packet.
  must_email: "**Send each player their PDF.** It has reading that is in no packet."
  email: The **players** folder has one PDF for each player, safe to send to that player alone.
  posted: The cast is too long for a who's who in every packet, so it is in **signs.pdf**. Put it up.
  site: >-
    The QR codes on the Narrator's sheet lead to **{address}**. Upload what is in the **site** folder
    to that address before the game. It holds no secrets.
  no_site: >-
    The tiers' QR codes on the Narrator's sheet work while printgen's **Tonight** is running on the
    same Wi-Fi. To do without the laptop, upload the **site** folder (it holds no secrets) to any web
    host, give its address as the event's **site**, and make the files again.
insert:
  unfold: Unfold this only once the envelope has been opened in play.
slip:
  eyebrow: What has changed since you printed. Nothing here spoils the game.
  nothing: Nothing has changed since the last build was marked as printed. There is nothing to do.
  no_paper: Nothing has changed on paper, so there is nothing to print or swap.
  notes: Read this first
  binder_cast: Who's who in the binder
  section: "{kind}, section {letter}"
  named: "{kind} ({name})"
  partial: >-
    This covers only the files or people that you asked for. To see every change, choose
    **Print only the changes** on printgen's Print screen.
  no_printing: There is nothing to print.
  beside: These files are in the same folder as this slip. They hold only the new pieces. Print nothing from an earlier set.
  fold: Fold
  swap: Swap, add and take out
  how: >-
    Each piece has a revision mark at its foot, such as “rev 7HK6V”. Destroy an old piece when you take it out.
    Work in this order. If an envelope is stuck down, slit it open and tape it shut again.
  packet: Packet {packet}
  envelope: Envelope {code}
  note: Note {code}
  staple_last: Staple each note only once you have done its steps below, since something may go inside it.
  elsewhere: For the walls and the storyteller
  fold_up: Fold-up
  copies: "{mark} ×{count}"
  action:
    swap: "**{kind}:** take out {was}, put in **{now}**"
    add: "**{kind}:** add **{now}**"
    take-out: "**{kind}:** take out {was}"
    keep: "**{kind}: keep {was}.** Its reader is absent, so the storyteller hands it to someone else"
    badges: "**{kind}:** take out every old one. Put in **{now}**, with any straight after it that this slip does not list"
    renew: "**{kind}:** take out the old one, put in **{now}**"
    cover: "**{kind}:** stick **{now}** over {was}"
    replace: "**{kind}:** replace {was} with **{now}**, and move across any cards or envelopes inside"
    rehouse: "**{kind}:** move all that is in {was} to the new one, **{now}**"
    again: "**{kind}:** keep only the new copy of {was}, which shares a sheet with a piece that has changed"
    recount: "**{kind}:** take out {was}, put in **{now}**. The words are the same, on a different number of cards"
    to-labels: "**Get an envelope** and stick label **{now}** on it. Move across any cards or envelopes from the folded paper, {was}, and destroy that paper"
    to-direct: "**Take the printed envelope {now}.** Move across any cards or envelopes from the folded paper, {was}, and destroy that paper"
    to-fold-up: "**Make the fold-up {now}.** Move across any cards or envelopes, and destroy the rest of the old one ({was})"
    to-stapled: "**Make the stapled note {now}.** Move across any cards or envelopes, and destroy the rest of the old one ({was})"
    earlier-release: >-
      **Your last printing was made by an earlier release of printgen.** Some pages are worded differently now,
      so this slip may list pieces that you did not edit. If you have made any words secret since,
      they are still in any PDF that you sent: tell the storyteller.
    unmarked: >-
      **An earlier reprint was never marked as printed**, so this slip takes it that you did not use it.
      If you did, an old piece may bear that reprint's mark, and not the one given here.
    at-the-shop: >-
      **A set that went to a copy shop has not been marked as printed**, so this slip takes it that you did not use it.
      If you did, say so on printgen's Print screen, and make this slip again.
    marked-twice: >-
      **Two different printings were marked, on two computers.** This slip goes by the later one.
      If the paper does not bear the marks given here, print everything again.
    recast: >-
      **Now playing another part: {was}.** If they were sent or shown their old one, they know its secrets:
      tell the storyteller.
    cast-secret: >-
      **An old who's who has words that are now secret.** Take back every copy listed below.
      If a player has read one, the secret is out: tell the storyteller.
    pdf-secret: >-
      **Words that are now secret from their players are in {was}.** Do not send these.
      If you have sent one, the secret is out: tell the storyteller.
    site-secret: >-
      **The Narrator's site has words that are now secret.** If you have published it, replace it now,
      and tell the storyteller that the secret may be out.
    site: "**The Narrator's site has changed.** If you have published it, make it again and replace it."
    brochure-secret: >-
      **The brochure has words that are now secret.** If you have published it, replace it now,
      and tell the storyteller that the secret may be out.
    brochure: "**The brochure has changed.** If people are still reading it, make it again and replace it."
  direct: Printed envelope
  fresh: "{kind} {now}"
  fresh_badges: "{kind} {now}, with any straight after it that this slip does not list"
  new_packet: "This packet is **new**. Make it up from:"
  all_new: "**Empty this packet**, but keep any sealed envelopes in it. Put the new label over the old. It now takes:"
  old_packet: "**Withdraw the whole packet.** Destroy none of it: take any sealed envelope out, and give the rest to the storyteller, to hand on what the plot needs."
  new_envelope: "This envelope is **new**, and belongs {place}. Make it up from:"
  new_note: "This note is **new**, and belongs {place}. Make it up from:"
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
    packets and their PDFs. Tell the storyteller too.
  withdrawn_pdf: >-
    **Do not send the PDF of a withdrawn packet.** It stays in the players folder until you make
    all the files again.
  mark: When all is done, choose **I have printed these** on printgen's Print screen, so that the next slip starts from here.
  stale:
    one: >-
      If you send out the players' PDFs, **this one is now out of date**. Download the new one
      from the Print screen, and send it:
    other: >-
      If you send out the players' PDFs, **these {count} are now out of date**. Download the new ones
      from the Print screen, and send them:
  stale_all: If you send out the players' PDFs, download them again from the Print screen, and **send everyone theirs**.
ticket:
  title: Print order
  blank:
    name: Customer
    phone: Phone or email
    due: Needed by
  colour: Print **one copy** of each file below, **in colour**.
  black: Print **one copy** of each file below, **in black and white**.
  rules:
    - Print at **Actual size (100%)**, never “Fit”, and keep any blank pages.
    - Keep each file as **its own stack, in page order**. Do not staple, bind or fold.
    - The pages hold a game's secrets, so please hand them over **wrapped**.
  stock: If you do not have the **labels or envelopes** named, please ask before using others.
  column:
    file: File
    paper: Print on
    sides: Sides
    pages: Pages
    sheets: Sheets
    finishing: Piles and finishing
  finish:
    cut: Cut on solid lines
    none: None
  total:
    one: "**1 sheet** in all."
    other: "**{count} sheets** in all."
  card: Card is white, about 250 gsm (90 lb cover). Keep cut cards in order, row by row.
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
  enter: Type the two numbers into printgen's Print screen, under **Line up the printer**.
  enter_back: Type those two numbers in beside the front's.
  example: "In an event's file: **{setting}: 2mm, -1mm**"
  verify: >-
    **To check**, save your numbers and print this again. The creases should then cross inside the
    small ring.
  verify_back: >-
    **To check**, save all four numbers and print this again. The creases should then cross inside the
    small ring on both sides.
  applied: "The ring is placed with **{setting}: {across}mm, {down}mm**."
  one_side: If you print on one side only, you do not need this page.
  back_steps:
    - "**Find the step that lies on each crease** on this side, and note its letter."
    - "**Look up the Across letter** in the table, in the row for the Across number from the front. Write the answer in the box."
    - "**Do the same for Down.**"
  front_number: Front
