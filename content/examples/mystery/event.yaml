# A small game with no rules of its own: five players, one room, an hour and a quarter.
# Change some words, save, and run: printgen build

event:
  format: 2
  system: none # Characters then need only a name. Everything else below is optional.
  title: The Prize Marrow
  subtitle: A village mystery for five
  date: Saturday at three
  venue: Nether Coppice village hall
  introduction: |
    It is the day of the Nether Coppice Show. At noon the Duchess, the largest marrow that the
    parish has ever seen, lay on her cushion in the produce tent. At one o'clock the cushion was
    empty. The five people who went into the tent in that hour have been shut in the committee room
    until they can say what happened.

    **Talk, bargain and lie as you like.** To make someone answer one question truthfully, name one
    of your stats and compare it with theirs. The higher wins, and a tie goes to them. You may name
    each stat once, so cross it off.

    At a quarter past four, you vote on what the village will be told.
  aftermath: | # For the wrap-up, which you give out at the end.
    Nobody stole the Duchess. [[edith]] doped her with sugar water, [[tom]] dropped her, [[ravi]]
    hid the pieces in the kitchen and [[bea]] made them into soup. [[colin]] had bet against her,
    and has the only motive. Each knows one step, and fears that it was the one that mattered.
  notes: |
    Read the wrap-up before you start: it has the whole solution.

    If the talk stalls, ask each player in turn where they were at half past twelve.

orders: # Your own groups. Each gets a crest on its members' badges.
  - name: The Show Committee
    short_name: Committee
    colour: navy
    sigil: key
    motto: The judges' decision is final.
    description: They have run the Show since 1911, and have kept the minutes to prove it.
    briefing: The hall's insurers pay for a theft. They do not pay for carelessness.
  - name: The Allotment Society
    short_name: Allotments
    colour: darkgreen
    sigil: thorn
    motto: Soil, water and patience.
    description: Forty plots behind the railway, one tap, and no feud ever forgotten.
    briefing: One more scandal, and the council will sell the allotments for a car park.

characters:
  - id: edith
    name: Edith Marsh
    pronouns: she/her
    order: Allotments
    concept: Grew the Duchess, and has come second for eleven years.
    stats: {Charm: 1, Nerve: 4, Gossip: 2} # Any names, with numbers or words.
    background: |
      You sat up with her through two frosts. In July she stopped growing, and you did what you
      had sworn never to do: a wick, a jam jar, and a pound of sugar a week.

      At ten past twelve you slipped in to hide the hole with boot polish. She was creaking.
    goals:
      - Go home with the cup.
      - Keep anyone from looking closely at what is left of her.
    secrets:
      - The Duchess was doped, and might have burst at a touch.
    contacts:
      tom: Your grandson. He has not met your eye since lunch.
      colin: He has beaten you eleven times, yet today he wished you luck.
    items:
      - name: Tin of Green Polish
        text: Nearly empty. The lid is sticky with syrup.

  - id: tom
    name: Tom Marsh
    pronouns: he/him
    order: Allotments
    concept: Was left to guard the tent, for five pounds and a bun.
    stats: {Charm: 4, Nerve: 1, Gossip: 2}
    background: |
      You only wanted a photograph of yourself holding her. At twenty past twelve you lifted her
      an inch, and she went off like a wet paper bag. You ran to change your shirt.

      When you crept back to confess, the tent was spotless.
    goals:
      - Find out who cleared up, and what they want.
      - See that your grandmother gets her cup.
    secrets:
      - She came apart in your arms.
    contacts:
      edith: She brought you up. You would rather emigrate than tell her.
      ravi: He passed you outside the tent, and looked hard at your shirt.

  - id: ravi
    name: Reverend Ravi Nair
    short_name: Ravi
    pronouns: he/him
    order: Committee
    concept: The new vicar, judging his first Show.
    stats: {Charm: 3, Nerve: 3, Gossip: 1}
    background: |
      At half past twelve you found the Duchess in pieces, and pictured the parish at war until
      Christmas. You carried her out in your cassock, left her in the hall's kitchen, and mopped.

      A theft by some stranger seemed kinder. You had not expected a locked room.
    goals:
      - Get everyone to agree on one story.
      - Avoid telling an outright lie.
    secrets:
      - You moved the body.
    contacts:
      tom: He ran past you, soaked to the elbows.
      bea: She has run the kitchen for thirty years, and misses nothing in it.

  - id: bea
    name: Bea Okafor
    pronouns: she/her
    order: Committee
    concept: Feeds two hundred people from one small kitchen.
    stats: {Charm: 2, Nerve: 1, Gossip: 4}
    background: |
      The grocer never came. At a quarter to one you searched the tent for anything to cook, came
      back in despair, and found a heap of marrow by the sink. You asked no questions.

      It is the best soup that you have ever made, if oddly sweet. Everyone has had some.
    goals:
      - Learn who left it there before you own up.
      - Make [[colin]] pay back the tea money.
    secrets:
      - The village has eaten the Duchess.
    contacts:
      ravi: His cassock is drying on your radiator. He has not said why.
      colin: He borrowed the tea money on Monday, and promised it back tonight.
    items:
      - name: Soup Ladle
        text: A flat, pale seed is stuck in the bowl.

  - id: colin
    name: Colin Pryce
    pronouns: he/him
    order: Allotments
    concept: The reigning champion, and treasurer of everything.
    stats: {Charm: 2, Nerve: 2, Gossip: 3}
    background: |
      Slugs had your own marrow in August, so you bet all that you could borrow that the Duchess
      would not win either. At five to one you went into the tent with a skewer.

      She had already gone. For once in your life you are innocent, and nobody will believe it.
    goals:
      - Keep the cup from [[edith]], or you are ruined.
      - Have someone else take the blame.
    secrets:
      - You meant to do it.
    contacts:
      edith: She has bought a great deal of sugar, for a woman who makes no jam.
      bea: You owe her tea fund two hundred pounds.

envelopes:
  - title: The Cushion
    open_when: Three of you agree to examine it
    label: Purple velvet, with a deep dent.
    contents: It is wet through, and tastes of sugar. There is a smear of green on one tassel.
    location: On the committee table
  - title: The Lost Property Box
    open_when: The clock strikes a quarter to four
    label: Handed in since lunch.
    contents: A young man's shirt, full of seeds, and a betting slip wrapped round a skewer.
    items:
      - name: Betting Slip
        text: £200 on any marrow but the Duchess. Signed C. P.
    location: By the door

schedule: # For the storyteller's run sheet.
  - time: "15:00"
    text: Read out the primer, and have everyone introduce themselves.
  - time: "15:45"
    text: Strike the clock, so that the lost property can be opened.
  - time: "16:00"
    text: Bring in five cups of soup, with the kitchen's compliments.
  - time: "16:15"
    text: Take two votes, on what the village is told and on who gets the cup.
