format: 1
colours: {accent: "#1f4e79", water: teal}
logo: ../chart.png
fonts:
  display: EBGaramond-Regular.ttf
styles:
  body: {size: 13}
  tide: {font: sans, size: 14, colour: water, bold: true}
orders:
  shamar: {colour: darkgreen, sigil: moon}
