# One evening of the dice game, for four Heroes and a Narrator. Players should stop reading here.
event:
  format: 2
  title: The Ferry at Winter's End
  subtitle: A tale for four Heroes
  date: One evening
  venue: The river Aune

  introduction: |
    Every year Spring comes to the valley of Aune as a live coal, carried from the shrine on the
    mountain and rowed over the river to the hearth at Withy. This year the ferry did not come.
    It is the ninth week of what should have been April, and the village has begun to eat its
    seed corn.

    Six of you went up to fetch the coal yourselves. Two turned back. The rest have it now, in a
    clay pot, and have been three days coming down with something large following behind.

    It is dusk. Below you lie the frozen river, the ferry house with one window lit, and on the
    far bank the roofs of home. The coal will not last beyond sunrise.

  notes: |
    ## The truth

    Old Maud Tolliver, who kept the ferry, is dying, and has been told that she will go with the
    thaw. Her husband Garrow begged the **Rime Hart**, the beast of winter, to stay until he was
    ready. It agreed. He will never be ready. He sank the ferry, and Maud, who is comfortable and
    a little puzzled, believes that it is still February.

    The Hart stays for as long as one person in the valley sincerely asks it to. It can be sent
    away by Garrow, outrun to the hearth, or brought down at great cost.

    ## Three scenes

    **The Hanging Wood (40 minutes).** The path is glazed and the Hart is close. Ask each player
    how their Hero gets the others down. The slope is a Hazard. Remember that [[corin.short_name]]
    starts at Critical Health and [[berrin.short_name]] is encumbered and exhausted, so they bring
    danger dice of their own. Show hoofprints that lead *from* the ferry house.

    **The ferry house (70 minutes).** Garrow offers soup and beds, and urges them to wait for
    morning. He means to smother the coal while they sleep. There is an axe with tar on it in the
    porch, a bowl of salt set out for the Hart, and a calendar that nobody has turned. Maud asks
    each Hero why the snowdrops are so late. Let the secrets come out here, and roll only when the
    result is in doubt and matters. If she learns the truth, she asks to be taken across.

    **The crossing (60 minutes).** Half a mile of ice, which the coal weakens as it passes. The
    Hart waits in midstream. The ice is a Hazard, the Hart is a Monster, and a fight is a Fray.
    Setting down the pot, or turning one's back on the Hart, is an opening.

    ## Endings

    - **Garrow lets go.** The Hart bows and walks north. Maud sees the first green from the far bank.
    - **The coal reaches the hearth in spite of him.** Spring comes, and so does a bitter old man.
      Ask who goes back over the river to sit with him.
    - **The coal goes out.** [[ysolde.short_name]] knows what else will burn. If nobody pays that
      price, ask each player what their Hero carries out of the valley.

clocks:
  - name: The Coal Dims
    segments: 6
    filled: 2
    text: Advance it when the pot is dropped, wetted or opened to the wind, or when the Heroes linger. When it is full, the coal is out.
  - name: The Hart Draws Near
    segments: 4
    filled: 1
    text: Advance it for noise, blood or delay. When it is full, the Hart arrives, wherever they are.
  - name: The Ice Gives
    segments: 8
    text: Start it at the crossing. Advance it for weight, fire and heavy blows. When it is full, the river breaks up under them.

handouts:
  - title: The Carrying Song
    to: [everyone]
    text: |
      Every child in Withy can skip to this.

      > One to carry and one to row,
      > One to tell the Hart to go.
      > Who bade him stay must bid him part,
      > Or feed the fire with half a heart.

envelopes:
  - title: What the Frost Knows
    holder: corin # It goes in this Hero's packet, sealed.
    open_when: You mark another box of Harm
    label: The cold has nearly reached your heart, and it has been listening all the way.
    contents: |
      For one breath you stand where the Hart stands, and hear what it hears every night: an old
      man's voice at the ferry house door, saying *not yet*.

      Tell the others or keep it, as you like.

# These join the game's own moves on the Narrator's sheet.
moves:
  - tier: soft
    text: Let frost creep towards the pot
  - tier: soft
    text: Show antlers among the branches
  - tier: hard
    text: Open black water between two Heroes
  - tier: doom
    text: Have Garrow call the Hart by name
    secret: true # Kept off the public web pages.
