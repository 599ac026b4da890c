# The words on the papers that are used during the game.
no_show:
  envelope: "{code} ({title})"
  notebook: "notebook {code} ({title})"
  handout: the handout “{title}”
  cued: the handout “{title}”, at its cue,
  item: the card “{name}”
  either: "{first} (or else {second})"
  give: "Hand on {things} to **{heir}**."
  keep: "Nobody is left to take {things}."
  allow: "Let **{heir}** open {envelope}."
  too_dear: "The rest cannot pay for {envelope}: **lower its cost**."
  plot:
    one: "Only {name} is left in *{plot}*."
    none: "Nobody is left in *{plot}*."
  part: " Tell their part to **{heir}**."
  fight: "The rest do not win *{name}*: **take cards from the KA**, or add a hunter."
  nothing: Nothing to hand on.
