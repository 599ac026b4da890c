# Colours, fonts, a logo, text styles and a few words of your own.
# Whatever you leave out stays as it was. To use a line, delete the # and the space after it.
format: 1

colours:
  accent: "#8a1c22"   # headings and rules, where no Order's colour applies
  # ink: "#1a1612"    # the text itself
  # tint: "#f3eee7"   # behind boxes
  # line: "#bdb5a8"   # thin rules

# A picture in this folder, for the top of the sheets.
# logo: logo.png

# .ttf or .otf files in this folder. `display` is for titles, `serif` for stories and `sans` for
# rules. A letter that they lack, such as a Chinese one, comes from `fallback`.
# fonts:
#   display: Title.ttf
#   fallback: [NotoSansSC-Regular.ttf]

# styles:
#   body: {size: 13}

# orders:
#   shamar: {colour: darkgreen, sigil: moon}

# To translate everything, run `printgen layouts words` instead.
# words:
#   sheet:
#     goals: What you want
