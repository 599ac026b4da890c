# Label sheets, cards and envelopes of your own sizes.
# Lengths take mm, cm, in or pt. Print the first sheet on plain paper and hold it against the stock.
format: 1

# Choose these with `labels: my-labels` or `badges: my-labels` under `print` in event.yaml.
sheets:
  my-labels:
    description: My labels
    paper: a4         # or letter
    width: 99mm       # of one label
    height: 57mm
    columns: 2
    rows: 5
    # Without these four, the labels touch and are centred on the sheet.
    left: 4.5mm       # from the sheet's edge to the first label
    top: 6mm
    across: 102mm     # from one label's corner to the same corner of the next
    down: 57mm

# Choose these with `cards: my-cards`. They are cut from plain paper.
cards:
  my-cards: {width: 70mm, height: 100mm}

# Choose these with `envelope_size: my-envelopes`.
envelopes:
  my-envelopes: {width: 120mm, height: 180mm}
