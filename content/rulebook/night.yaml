# The words on the papers that are used during the game.
no_show:
  envelope: "{code} ({title})"
  notebook: "notebook {code} ({title})"
  handout: the handout “{title}”
  cued: the cued handout “{title}”
  item: the card “{name}”
  either: "{first} (or else {second})"
  give: "Hand on {things} to **{heir}**."
  keep: "Nobody is left to take {things}."
  allow: "Let **{heir}** open {envelope}."
  too_dear: "The rest cannot pay for {envelope}: **lower its cost**."
  all_too_dear: "The rest have too few cards to open every envelope: **lower a cost or two**."
  plot:
    one: "Only {name} is left in *{plot}*."
    none: "Nobody is left in *{plot}*."
  parts_lost:
    one: "*{plots}* loses a part, but can go on."
    other: "*{plots}* each lose a part, but can go on."
  part: " Tell their part to **{heir}**."
  fight: "The rest do not win *{name}*: **take cards from the KA**, or add a hunter."
  nothing: Nothing to hand on.
  how: >-
    Nothing needs printing, and no clue is thrown away. Take these from their packet, and hand them
    on. What someone else has too is not listed.
envelope_log:
  envelope: Envelope
  by: Opened by
  when: When
door:
  expected: "{count} expected"
  here: Here
  packet: Packet
  no_show: If someone does not come, give their packet to a storyteller, unopened.
fight_page:
  other: Any other fight
  ka: KA
  hunters: Hunters
  round: "{round}"
  down: Down
  how: Under each round's number, write the total Power aimed at each fighter.
  wounds: A fighter discards a ♣ or ♠ for each multiple of their Toughness that the Power exceeds, and is down if they cannot.
  too_many: Copy the hunters who come from the binder's roster.
hero_strip:
  perils: Standing perils
local_codes: These three codes work while printgen's **Tonight** is running on a laptop on the same Wi-Fi.
