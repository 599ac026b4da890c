# Stock, in points (72 to the inch) from the sheet's top left corner.
# The sheets' figures are those of gLabels' and LibreOffice's templates, with the grid centred where
# the two differ. L4785 and L7418 rest on one source. None has been checked on paper, so print
# the first sheet on plain paper and hold it against the stock.
format: 1

papers:
  a4:
    name: A4
    width: 595.28
    height: 841.89
    labels: L7163
    badges: L4785
    envelope: DL
    packet: C4
  letter:
    name: Letter
    width: 612
    height: 792
    labels: "5163"
    badges: "5395"
    envelope: "#10"
    packet: 9x12

# `across` and `down` run from one label's corner to the same corner of the next.
sheets:
  "5160":
    description: Address labels
    paper: letter
    width: 189
    height: 72
    columns: 3
    rows: 10
    left: 13.5
    top: 36
    across: 198
    down: 72
    same_as: ["5260", "5960", "5970", "5971", "5972", "5979", "5980", "6460", "8160", "8250", "8460", "8660"]
  "5161":
    description: Address labels
    paper: letter
    width: 288
    height: 72
    columns: 2
    rows: 10
    left: 11.25
    top: 36
    across: 301.5
    down: 72
    same_as: ["5261", "5961", "8161", "8461"]
  "5162":
    description: Address labels
    paper: letter
    width: 288
    height: 96
    columns: 2
    rows: 7
    left: 11.25
    top: 60
    across: 301.5
    down: 96
    same_as: ["5262", "5922", "5962", "8162", "8252", "8462", "8662"]
  "5163":
    description: Shipping labels
    paper: letter
    width: 288
    height: 144
    columns: 2
    rows: 5
    left: 11.25
    top: 36
    across: 301.5
    down: 144
    same_as: ["5263", "5963", "8163", "8253", "8463", "8663", "8763", "8923"]
  "5164":
    description: Shipping labels
    paper: letter
    width: 288
    height: 240
    columns: 2
    rows: 3
    left: 11.25
    top: 36
    across: 301.5
    down: 240
    same_as: ["5264", "6464", "8164", "8254", "8464"]
  "5167":
    description: Return address labels
    paper: letter
    width: 126
    height: 36
    columns: 4
    rows: 20
    left: 20.25
    top: 36
    across: 148.5
    down: 36
    same_as: ["5267", "6467", "8167", "8667"]
  "5371":
    description: Business cards
    paper: letter
    width: 252
    height: 144
    columns: 2
    rows: 5
    left: 54
    top: 36
    across: 252
    down: 144
    same_as: ["5376", "5377", "5871", "5911", "8371", "8376", "8377", "8871", "8877"]
  "5388":
    description: Index cards
    paper: letter
    width: 360
    height: 216
    columns: 1
    rows: 3
    left: 126
    top: 72
    across: 360
    down: 216
    same_as: ["5386", "8388"]
  "5392":
    description: Name tag refill
    paper: letter
    width: 288
    height: 216
    columns: 2
    rows: 3
    left: 18
    top: 72
    across: 288
    down: 216
    same_as: ["74540", "74541"]
  "5395":
    description: Name badge labels
    paper: letter
    width: 243
    height: 168
    columns: 2
    rows: 4
    left: 49.5
    top: 42
    across: 270
    down: 180
  "L7160":
    description: Mailing labels
    paper: a4
    width: 180
    height: 108
    columns: 3
    rows: 7
    left: 20.44
    top: 42.94
    across: 187.2
    down: 108
    same_as: ["7160", "J8160"]
  "L7161":
    description: Mailing labels
    paper: a4
    width: 180
    height: 131.98
    columns: 3
    rows: 6
    left: 20.44
    top: 25
    across: 187.2
    down: 131.98
    same_as: ["7161", "J8161"]
  "L7163":
    description: Mailing labels
    paper: a4
    width: 280.8
    height: 108
    columns: 2
    rows: 7
    left: 13.24
    top: 42.94
    across: 288
    down: 108
    same_as: ["7163"]
  "L7165":
    description: Address labels
    paper: a4
    width: 280.8
    height: 191.99
    columns: 2
    rows: 4
    left: 13.24
    top: 36.96
    across: 288
    down: 191.99
    same_as: ["7165", "J8165"]
  "L7166":
    description: Parcel labels
    paper: a4
    width: 280.8
    height: 263.99
    columns: 2
    rows: 3
    left: 13.24
    top: 24.96
    across: 288
    down: 263.99
  "L7169":
    description: Shipping labels
    paper: a4
    width: 280.91
    height: 394.02
    columns: 2
    rows: 2
    left: 13.12
    top: 26.93
    across: 288.11
    down: 394.02
    same_as: ["7169"]
  "L7173":
    description: Shipping labels
    paper: a4
    width: 280.8
    height: 161.57
    columns: 2
    rows: 5
    left: 13.24
    top: 17.01
    across: 288
    down: 161.57
  "L4785":
    description: Name badge labels
    paper: a4
    width: 226.77
    height: 141.73
    columns: 2
    rows: 5
    left: 51.02
    top: 36.85
    across: 269.29
    down: 155.91
  "L7418":
    description: Name badge inserts
    paper: a4
    width: 243.78
    height: 155.91
    columns: 2
    rows: 4
    left: 53.86
    top: 109.13
    across: 243.78
    down: 155.91

cards:
  "poker": {width: 180, height: 252, nominal: 2.5 × 3.5 in}
  "bridge": {width: 162, height: 252, nominal: 2.25 × 3.5 in}
  "tarot (US)": {width: 198, height: 342, nominal: 2.75 × 4.75 in, same_as: [tarot]}
  "tarot (metric)": {width: 198.43, height: 340.16, nominal: 70 × 120 mm}
  "mini": {width: 126, height: 180, nominal: 1.75 × 2.5 in}
  "3x5": {width: 216, height: 360, nominal: 3 × 5 in, same_as: [index]}
  "ISO A6": {width: 297.64, height: 419.53, nominal: 105 × 148 mm, same_as: [A6]}
  "ISO A7": {width: 209.76, height: 297.64, nominal: 74 × 105 mm, same_as: [A7]}

# The US A2 and A7 envelopes have nothing to do with the ISO sizes of those names.
envelopes:
  "C4": {width: 649.13, height: 918.43, nominal: 229 × 324 mm}
  "C5": {width: 459.21, height: 649.13, nominal: 162 × 229 mm}
  "C6": {width: 323.15, height: 459.21, nominal: 114 × 162 mm}
  "C7": {width: 229.61, height: 323.15, nominal: 81 × 114 mm}
  "DL": {width: 311.81, height: 623.62, nominal: 110 × 220 mm}
  "#10": {width: 297, height: 684, nominal: 4.125 × 9.5 in}
  "#6 3/4": {width: 261, height: 468, nominal: 3.625 × 6.5 in}
  "US A2": {width: 315, height: 414, nominal: 4.375 × 5.75 in}
  "6x9": {width: 432, height: 648, nominal: 6 × 9 in}
  "US A7": {width: 378, height: 522, nominal: 5.25 × 7.25 in}
  "9x12": {width: 648, height: 864, nominal: 9 × 12 in}
  "#1 coin": {width: 162, height: 252, nominal: 2.25 × 3.5 in}
  "#3 coin": {width: 180, height: 306, nominal: 2.5 × 4.25 in}
  "#5 1/2 coin": {width: 225, height: 396, nominal: 3.125 × 5.5 in}
  "#7 coin": {width: 252, height: 468, nominal: 3.5 × 6.5 in}
