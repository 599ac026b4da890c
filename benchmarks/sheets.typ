// The benchmark's character sheet, as near to layouts/character-sheet.xml as Typst sets it simply.
// Typst is handed every sum and every emphasis ready made, in sheets.json.
#let own = rgb("#1d3a5c")
#let rule-colour = rgb("#bdb5a8")
#let display(size, body) = text(font: ("Cinzel", "DejaVu Sans"), weight: "bold", size: size, body)
#let sans(size, body) = text(font: ("Atkinson Hyperlegible Next", "DejaVu Sans"), size: size, body)
#let caption(body) = sans(8pt, strong(upper(body)))
#let title(body) = block(sticky: true, above: 15pt, below: 7pt, width: 100%, inset: (bottom: 4pt),
  stroke: (bottom: 0.5pt + rule-colour), display(12.5pt, text(fill: own, body)))
#let prose(paragraphs) = for spans in paragraphs {
  par(for (words, bold, italic) in spans {
    if bold { strong(words) } else if italic { emph(words) } else { words }
  })
}
#let ticks(items) = list(marker: sans(10pt, "☐"), ..items)
#set text(font: ("EB Garamond", "DejaVu Sans"), size: 12pt)

#for sheet in json("sheets.json") {
  counter(page).update(1)
  set page(paper: "a4", margin: (x: 48pt, top: 48pt, bottom: 60pt), footer: context sans(7.5pt)[
    The Long Vigil #h(1fr) For #sheet.name only #h(1fr)
    *Packet #sheet.packet* · page #counter(page).display()
  ])
  pagebreak(weak: true)
  grid(columns: (62pt, 1fr), gutter: 14pt, circle(radius: 30pt, stroke: 2pt + own), stack(
    spacing: 7pt, sans(9pt, strong(sheet.order)), display(30pt, sheet.name),
    text(size: 14pt, emph(prose(sheet.concept)))))
  line(length: 100%, stroke: 1.8pt + own)
  grid(columns: (1fr, 1fr, 1fr, 1fr, 1.7fr), gutter: 8pt,
    ..sheet.attributes.map(((name, suit, count)) => rect(width: 100%, height: 104pt, radius: 6pt,
      align(center, stack(spacing: 9pt, align(left, display(17pt, suit)), display(40pt, str(count)),
        sans(9.5pt, suit * count), caption(name))))),
    rect(width: 100%, height: 104pt, radius: 6pt, inset: 9pt, fill: rgb("#f3eee7"), stack(
      spacing: 8pt, caption("Draw this hand"), display(17pt, sheet.hand),
      sans(9.5pt)[A ♠ pays for any suit. If you owe a card and cannot pay, you are incapacitated.])))
  grid(columns: (1fr, 170pt), gutter: 22pt, {
    title[Your story]
    prose(sheet.background)
    title[Goals]
    ticks(sheet.goals.map(prose))
    title[People you know]
    for (name, words) in sheet.contacts { strong(name); prose(words) }
    block(width: 100%, stroke: rgb("#8a1c22"), radius: 5pt, inset: 9pt, {
      caption("Only you know")
      for secret in sheet.secrets { prose(secret) }
    })
  }, {
    title[In a fight]
    grid(columns: (1fr, 1fr), align: center, row-gutter: 6pt,
      display(30pt, str(sheet.power)), display(30pt, str(sheet.toughness)),
      caption("Power"), caption("Toughness"))
    sans(9.5pt, table(columns: (3fr, 2fr), align: center, stroke: 0.5pt + rule-colour,
      [*Power at you*], [*Discard*], ..sheet.ladder.flatten()))
    for (kind, name, bonus) in sheet.assets {
      title(kind)
      sans(9.5pt)[*#name* #h(1fr) #bonus]
    }
    title[In your packet]
    sans(9.5pt, ticks(("This sheet", sheet.order + " write-up", "Primer, Rules summary",
      "Combat card and 2 other cards", "Badge")))
  })
}
