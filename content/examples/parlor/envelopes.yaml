# The title, cost and label go on the outside. The contents, consequence and items go inside.
# Only storytellers see the location and the notes.
envelopes:
  # The Dining Room, the Lobby and Room 13 are open in the first hour.
  - id: place
    title: The Thirteenth Place
    location: Dining Room
    cost: 2♦
    label: A flat cushion, a chipped mug, and a place card with no name on it.
    contents: |
      All thirteen cards are in the same round handwriting. On this one the name has gone, without
      a scratch on the paper. A doodle has been spared: **one spot of ink, then a long, thin fish
      with a great many teeth.** It looks like a signature.

      The chair is nearest the door and the teapot. From it you can see everybody's face. This
      was no guest. Somebody sat here for years, and was one of you.

  - id: minutes
    title: The Minute Book
    location: Dining Room
    cost: 4♦
    label: Twenty-five years of Canton business. One page is thicker than the others.
    contents: |
      Every meeting is in one round hand, and it belongs to none of you. Under a pasted slip,
      seven years back:

      > For the record, since there ought to be one.
      > The Porter is **not dead**. It is bound to its bell.
      > Three of us were in the room, and agreed to say otherwise.
      > Six keys cut, for the Magnate and the Synod.
      > It can do no harm so long as nobody rings.

      The last entry is tonight's agenda. Item four is *The Secretary will make a statement about
      the cellar.* Saltmarch has never had a secretary.

  - id: switchboard
    title: The Switchboard
    location: Lobby
    cost: 3♦
    label: A nest of cords, and a paper roll that logs each call in punched holes.
    contents: |
      Friday night's calls:

      | From | To | Time |
      |---|---|---|
      | Room 13 | The bakery, about a cake | 18:10 to 18:15 |
      | Room 13 | The Magnate's room | 20:55 to 20:56 |
      | Lobby box | Mortlake and Daughters, publishers | 23:20 to 23:58 |

      The last was charged to the room of **[[bram]]**, who signed the slip in the box when it
      began and again when it ended. What takes thirty-eight minutes to tell a publisher?

  - id: register
    title: The Hotel Register
    location: Lobby
    cost: 4♦
    collaborate: false # One person must pay it all.
    label: The night manager never leaves it for long. One of you might manage a look.
    contents: |
      Until Thursday night, Len Tuck writes like a hen. From Friday morning the entries are in
      perfect copperplate, and initialled *Booking Clerk*. Against Room 13 it has put *Collected
      from bed. To go by Saturday's midnight train.*

      Len is possessed. But wherever a guest has been kind to him, the old scrawl breaks through
      for a word or two. **Give him his tea, with three sugars, and call him by name**, and he might
      push hard enough for you to strike the thing and spare the man.
    consequence: As you look up, he is watching you. He writes something down. Tell a storyteller.
    notes: The Clerk attacks this reader first.

  - id: bed
    title: The Cold Bed
    location: Room 13
    cost: 2♣ + 2♦ # A mixed cost needs both suits, paid together.
    label: The only thing in the room that has not been tidied. Something has fallen behind it.
    contents: |
      You drag the frame from the wall. The blankets are still tucked in, round the shape of a
      short, stout sleeper who did not get out of them. Two wheel tracks run from the bedside
      straight into the wallpaper.

      This is an abduction, just as the Night Porter used to do it. Behind the bed is an alarm
      clock that stopped when it fell. On the landing side of the door, the carpet shows where
      someone stood for a while, leaning on a stick.
    items:
      - name: Stopped Alarm Clock
        text: The hands stand at 11.40. It was set for six, an hour before anyone else gets up.

  - id: wardrobe
    title: The Locked Wardrobe
    location: Room 13
    cost: 4♣
    label: Solid mahogany, with half a key snapped off in the lock.
    contents: |
      A cardigan, slippers, sensible shoes, and some knitting in blue wool. It has all been
      folded by a professional, the way the Division clears a scene.

      There are twelve small presents, labelled for each of you. There is also a blotter. The
      Porter takes a name wherever it is plainly written, but it has missed one that is backwards.
      In the wardrobe mirror you read: *Yours sincerely,* **Dorothy**, and then a smudge.
    consequence: The cardigan smells of peppermints. Each of you says aloud one small thing that somebody used to do for you.
    items:
      - name: Grey Cardigan
        text: Whoever carries this is sure that its owner is alive, cold, and not far away.

  - id: diary
    title: The Shorthand Diary
    inside: wardrobe # Sealed, then put inside that envelope.
    cost: 14♦ # More than anyone holds, so it takes a team.
    label: From the cardigan pocket. The shorthand is of the writer's own devising.
    contents: |
      *October.* They are forgetting things that I minuted. Always the worst things. Have watched
      those stairs since Easter and now I know. [[odile.short_name]], [[zoya.short_name]],
      [[hal.short_name]] and [[ines.short_name]] have been **ringing that bell**. Have written to the Division.

      *Friday noon.* Had the Magnate's key for ten minutes and saw its ledger. Thirty-nine! The
      binding was only ever for **forty pieces**. I heard the words said. How can
      [[zoya.short_name]] not know? Cannot get [[zoya.them]] alone.

      *Friday night.* Saw the Magnate at nine. Was shouted at before I got to the point. Shall tell the
      whole table tomorrow, and one other person tonight so that I can't back out. Someone who
      will mind dreadfully. Then bed.

  # The Cellar opens at 21:00.
  - id: shelves
    title: The Fallen Shelves
    location: Cellar
    cost: 15♣
    label: A ton of oak racking lies across the counter of the Left Luggage Office.
    contents: |
      You heave it clear. The office door behind you was never forced: there is one bright, fresh
      scratch in the lock. **Whoever came last night had a key.** Beside their footprints runs a
      line of small round marks, as from the tip of a stick.

      On the counter stands a brass bell, in a ring of red dust that was lately a Shamar binding.
      The Porter was alive, and kept here, and is loose.

      The wood next to the bell is split by one tremendous blow. Somebody came to destroy it,
      missed, and did not try again.
    items:
      - name: The Counter Bell
        text: Ring it in a fight and the Porter must attack you in that round, whoever it was pointing at.

  - id: ledger
    title: The Porter's Ledger
    inside: shelves
    cost: 14♦
    label: The columns crawl like a departure board. No one reader can hold them still.
    contents: |
      | Account | Pieces | Goods |
      |---|---|---|
      | No. 1 | 7 | Memories |
      | No. 2 | 11 | Memories |
      | No. 3 | 12 | Memories |
      | No. 4 | 9 | Memories |
      | No. 5 | 1 | One piece of news, with its source |

      The first four accounts go back years. The fifth was opened on **Friday at 23:40**, and is
      marked **New customer**. Under it is ruled a double line: *Forty pieces carried. Engagement
      concluded. Source to travel by Saturday's midnight train, unless claimed. See by-laws.*

  - id: pigeonholes
    title: Four Pigeonholes
    location: Cellar
    cost: 3♣ + 4♦
    label: Behind a rusted grille, brown paper parcels tied with difficult knots. One is weeping.
    contents: |
      Thirty-nine parcels, under four names. You loosen the oldest of each.

      **[[zoya]].** The last clause of the binding: *until it has carried forty pieces*. Seven
      nights awake, knowing that it would not hold for ever.

      **[[odile]].** Crouching under the counter with the sword still sheathed, while somebody in
      sensible shoes holds the door.

      **[[hal]].** Closing a floodgate with Agent Moss on the other side. Moss, on the radio,
      saying that it is the right call.

      **[[ines]].** Praying at a bedside, and being suddenly sure that nobody is listening.

      None of the parcels is newer than last month.
    consequence: The knots tie themselves again. You know these things and their owners still do not. Being told is not the same as remembering.

  - id: engine
    title: The Listening Engine
    location: Cellar
    cost: 5♦
    collaborate: false
    label: A League contraption behind the fire buckets. It has one earpiece and a very fragile cylinder.
    contents: |
      Hours of dripping. Then feet on the stairs: step, step, **knock**. A key turns. Something
      heavy splits wood, and there is a long silence.

      A beautiful voice says, "**Your first time with us**, I think. Four friends, and you must
      ruin them all. That does look heavy."

      The answer is a whisper, and could be anyone's. "I wish I had never been told. Take it away,
      and wherever it came from."

      A bell rings. "Allow me," says the voice. The feet go back upstairs, and someone is humming.
    consequence: The cylinder crumbles. The others have only your word for what was on it.

  # The Platform opens at 22:00.
  - id: case
    title: Division Field Case
    location: Platform
    cost: 3♦
    only: [Division Six] # The label says so.
    label: A grey case wired to a camera under the canopy. It wants a service number.
    contents: |
      Friday's pictures show **[[priya]]** going into the lamp room at 23:00 with a crate of jars,
      and staying until 00:30. **[[teo]]** sits on a bench from 23:15 until midnight, turning a key
      over and over. At 23:40 the picture fogs for a second. Neither has moved.

      The case also lists Division equipment within range: **sixteen demolition charges**, under
      this hotel, drawn from stores by [[hal]]. They can be fired from 23:30 tonight.

  - id: bylaws
    title: The By-laws
    location: Platform
    cost: 14♦
    label: An enamel notice in very small type. It was not here yesterday.
    contents: |
      1. Goods may be claimed from the Porter before the train departs. Claimants shall **name the
         goods**, give **three true particulars** from three different mouths, and **name the sender**.
      2. Upon a good claim, **all luggage is returned** to its owners, whether they want it or not.
      3. Failing a claim, a willing passenger may travel **in place of** the goods.
      4. Should the Porter be destroyed, whatever it still holds is destroyed with it.
      5. A Porter with nothing to carry does not enjoy the Company's protection.

  - id: trunk
    title: The Trunk
    location: Platform
    open_when: The clock strikes eleven # No cost: it opens at its moment.
    label: Corded, frosted over, and about the size of a person sitting down. The label is face down.
    contents: |
      The lid will not lift for anyone but the Porter. The label turns over by itself:

      > **Dorothy Pike**, known as Dot. One secretary.
      > Sent by a keyholder, and a new customer.
      > To claim, tell the Porter her name, three true things about her, and who sent her.
      > All other luggage will then be returned.
      > Unclaimed goods perish with the carrier.

      From inside, very faintly, comes the click of knitting needles.
    notes: The safety net. With this and a few honest answers, a table that has opened nothing else can still win.

  # A storyteller hands these two over. `holder: ansel` would put one in that packet instead, but
  # then it would be lost if that player could not come.
  - id: pages
    title: Stuck Pages
    location: In a storyteller's pocket
    open_when: A storyteller hands it to you
    label: Two leaves of an old book, sealed with candle wax. Read this alone.
    contents: |
      Between the pages is a cloakroom ticket, and as you touch it you remember.

      The knock at eleven. Someone kind, with no face now, telling you that the Porter lives and
      that [[odile.short_name]], [[zoya.short_name]], [[hal.short_name]] and [[ines.short_name]] have been
      using it for years. You did not stay for the rest. You walked the corridor, and then you went
      down to smash the bell. You missed. You were so tired, and it said that you looked it.

      *I wish I had never been told. Take it away, and wherever it came from.*

      **It was you.** You did not mean a person. You have heard seventeen people say what they did
      not mean.
    consequence: Nobody else has seen this. What you do about it is your choice. Take a minute out of play if you would like one.
    items:
      - name: Cloakroom Ticket
        text: No. 40. Friday, 23:40. One piece, with thanks for your custom.
    notes: Give it to [[ansel]] at 22:15. If [[ansel.they]] [[ansel.is/are]] not here tonight, let anyone find it in the Lobby.

  - id: card
    title: A Birthday Card
    location: In a storyteller's pocket
    open_when: A storyteller hands it to you
    label: It was in your coat. Your birthday is not until Tuesday.
    contents: |
      > Twenty-three! I am putting this in your pocket now in case I am unpopular after Saturday.
      > You said tonight that you don't need me. Quite right. That was the whole idea, and I have never been so proud of anything.
      > I shall go on fussing regardless.
      > Cake is ordered. Wear a vest.

      It is signed with a spot of ink and a long fish. You still cannot see her face, but you
      know that she said *Dorothy* was for the bank, and you were to call her **Dot**.
    notes: Give it to [[kit]] when somebody first says “Dorothy” aloud. If [[kit.they]] [[kit.is/are]] not here tonight, let anyone find it in the Lobby.
