# The words on signs, the run sheet and the wrap-up.
room_sign:
  pay: Pay each time you try. Others may join in and share the result.
  under: Under “{title}”
run_sheet:
  schedule: The evening
  cues: On cue
  rooms: Setting up the rooms
  time: Time
  cue: Cue
  what: What happens
  where: Where
  give: Hand **{title}** to {names}.
  everyone: everyone
  nobody:
    one: "**{title}:** {names} is absent, so hand it to someone else. If it was never printed, its words are in the binder."
    other: "**{title}:** {names} are absent, so hand it to someone else. If it was never printed, its words are in the binder."
  cued_file: The handouts are in cued.pdf, with a copy for each reader.
  prop: "Prop:"
  sign: "Sign:"
  card: "Card:"
  envelope: "Envelope:"
  fight: "Fight:"
  hidden_sign: "Hidden sign:"
  notebook: "Notebook:"
  handout: "Handout:"
  alike: "{count} alike"
  nothing: Nothing to set up.
wrap_up:
  eyebrow: Read this only when the game is over
  title: What Really Happened
  readers: everyone, in the wrap-up
  plots: The plots
  in_it: "**In it:** {names}."
  also: "**Also in it:** {names}."
  secrets: Who was hiding what
