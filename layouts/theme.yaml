# How the paper looks. An event's own layouts/theme.yaml is merged into this one, key by key.
# Nothing may depend on colour alone: most people print in grey.
format: 1

colours:
  ink: "#1a1612"
  muted: "#575049"
  accent: "#8a1c22"
  red_suit: "#8a1c22"
  line: "#bdb5a8"
  tint: "#f3eee7"
  shade: "#d5ccbd"
  banner: "#8a1c22"
  on_banner: "#ffffff"

# What those become when saving ink. Each Order's colour becomes `ink`.
ink_saver:
  muted: "#000000"
  ink: "#000000"
  accent: "#000000"
  red_suit: "#000000"
  line: "#b4b4b4"
  tint: "#ffffff"
  shade: "#dddddd"
  banner: "#ffffff"
  on_banner: "#000000"

# A character that a font lacks comes from `serif`, then `symbols`, each of `fallback`, and `emoji`.
# For Arabic, Hebrew and other scripts that join or stack, `fallback` comes before `symbols`.
fonts:
  display:
    regular: Cinzel-Bold.ttf
  serif:
    regular: EBGaramond-Regular.ttf
    bold: EBGaramond-Bold.ttf
    italic: EBGaramond-Italic.ttf
    bold_italic: EBGaramond-BoldItalic.ttf
  sans:
    regular: AtkinsonHyperlegibleNext-Regular.ttf
    bold: AtkinsonHyperlegibleNext-Bold.ttf
    italic: AtkinsonHyperlegibleNext-Italic.ttf
    bold_italic: AtkinsonHyperlegibleNext-BoldItalic.ttf
  symbols:
    regular: DejaVuSans.ttf
    bold: DejaVuSans-Bold.ttf
  emoji:
    regular: NotoEmoji-Regular.ttf
  fallback: []

# For an Order that gives no colour or sigil of its own.
orders:
  chorus-of-legend: {colour: "#7d5a10", sigil: lyre}
  orthodoxy-of-staves: {colour: "#54336e", sigil: staves}
  shamar: {colour: "#7a1f3d", sigil: thorn}
  league-of-extranormal-inquiry: {colour: "#1f5c47", sigil: alembic}
  division-six: {colour: "#1d3a5c", sigil: eye}
  other: {colour: "#44403a", sigil: star}

# Sizes and spaces are points. `own` is the colour of the piece's Order, or else the accent.
# In large print a style is 18 points, or its own size if that is more, unless `large` says.
styles:
  body: {font: serif, size: 12, leading: 1.22}
  lead: {font: serif, size: 14, leading: 1.25, italic: true}
  reading: {font: serif, size: 13.5, leading: 1.2}
  notice: {font: serif, size: 15, leading: 1.22}
  prop: {font: serif, size: 17, leading: 1.22}
  prop-title: {font: serif, size: 24, leading: 1.2, bold: true, keep: true, large: 26}
  title: {font: display, size: 30, leading: 1.1}
  poster: {font: display, size: 50, leading: 1.1, steady: true}
  door-text: {font: serif, size: 32, leading: 1.12}
  poster-text: {font: serif, size: 24, leading: 1.25}
  heading: {font: display, size: 12.5, leading: 1.3, colour: own, before: 15, keep: true, large: 22}
  chapter: {font: display, size: 19, leading: 1.2, before: 24, keep: true, large: 26}
  subheading: {font: display, size: 11.5, colour: own, before: 11, after: 2, keep: true, large: 20}
  eyebrow: {font: sans, size: 9, bold: true, colour: muted, tracking: 0.04, large: 16}
  label: {font: sans, size: 8, bold: true, capitals: true, colour: muted, tracking: 0.1, large: 16}
  small: {font: sans, size: 9.5, leading: 1.3}
  plain: {font: sans, size: 10.5, leading: 1.35}
  note: {font: sans, size: 8.5, leading: 1.3, colour: muted, large: 16}
  caption: {font: serif, size: 10.5, italic: true, colour: muted}
  table: {font: sans, size: 9.5, leading: 1.25}
  table-heading: {font: sans, size: 8.5, bold: true, colour: muted, large: 16}
  step: {font: display, size: 11, leading: 1.1, colour: accent}
  figure: {font: display, size: 30, leading: 1.05, steady: true}
  attribute: {font: display, size: 40, leading: 1.05}
  hand: {font: display, size: 17, leading: 1.2, large: 22}
  cost: {font: display, size: 44, leading: 1.05, steady: true}
  code: {font: sans, size: 14, bold: true, leading: 1.1, steady: true}
  card-title: {font: display, size: 14, leading: 1.12, steady: true, large: 20}
  card-text: {font: serif, size: 11.5, leading: 1.22}
  binder-text: {font: serif, size: 11.5, leading: 1.1}
  card-brief: {font: serif, size: 13, leading: 1.22}
  card-rule: {font: sans, size: 9, leading: 1.25}
  card-foot: {font: sans, size: 7, colour: muted, large: 9}
  footer: {font: sans, size: 7.5, colour: muted, large: 11}
