# A four-hour mystery for 12 players and 2 storytellers. If you hope to play it, stop reading.
#
# printgen reads every file in this folder, so split your own event however you like.
# [[odile]] prints that character's name and [[odile.they]] their pronoun, as set in cast.yaml.
event:
  title: Supper for Thirteen
  subtitle: A mystery for twelve
  date: Saturday, 8 p.m. to midnight
  venue: The Terminus Hotel
  canton: Saltmarch
  # If you put the output's site folder on the web, give its address here for the QR codes.
  # site: https://example.org/supper

  # Every player reads this.
  introduction: |
    No train has called at Saltmarch for thirty years, but the Terminus Hotel stays open, and
    for a time it had a porter. He came to the bedrooms at night and asked whether there was
    anything to be carried. Nineteen guests went with him.

    Seven years ago the Canton cornered the Night Porter in the Left Luggage Office, down in the
    cellar, and [[odile]] put a sword through it. There is a song. The room was locked, and every
    November since, the Unconquered of Saltmarch have taken the hotel for a weekend to eat too
    much and hear the song again.

    You have all been here since Friday. It is now eight on Saturday evening, and nothing has
    gone right all day. Nobody ordered the flowers. Nobody can find the agenda. Each of you has
    turned, at some point, to make a remark to someone who was not there.

    There are twelve of you, counting a visitor. Nobody is missing: you would know, for the
    Unconquered do not forget. Yet the table is laid for thirteen, and the cushion on the last
    chair is worn quite flat.

  # Only storytellers read this.
  notes: |
    ## The truth

    The thirteenth is **Dorothy Pike**, called Dot: sixty-one, of no Order, and the Canton's
    secretary for twenty-five years. She raised [[kit.short_name]] and looked after everyone else.

    The Night Porter was never killed. Seven years ago [[odile.short_name]] froze, Dot held the
    door, and [[zoya.short_name]] bound it to its bell until it should have carried forty pieces of
    luggage. A week later [[zoya.short_name]] gave it the memory of that clause, and so in good
    faith began a club for handing over unbearable memories. The **Light Travellers** are
    [[odile]], [[zoya]], [[hal]] and [[ines]]. They have left thirty-nine pieces.

    Dot found out, wrote to the Division, and meant to tell the whole supper. On Friday night she
    told **[[ansel]]** first. [[ansel.They]] left before she reached the clause, and went down to
    smash the bell. The Porter remarked that it must be heavy, having to ruin four friends.
    [[ansel.short_name]] said, "I wish I had never been told. Take it away, and wherever it came
    from." It came from Dot.

    She was the fortieth piece. The Porter took her from her bed, and with her every memory of
    her and her name wherever it was plainly written. It is free, and leaves with her on tonight's
    midnight train. Its Booking Clerk has been inside Len Tuck, the night manager, since Thursday,
    thanks to a careless charm of [[teo.short_name]]'s.

    ## Friday at 23:40

    | Who | Where | Key | Customer |
    |---|---|---|---|
    | [[ansel.short_name]] | Ringing the bell | Yes | First time |
    | [[odile.short_name]] | Outside Room 13, to apologise | Yes | Yes |
    | [[hal.short_name]] | Laying charges | Yes | Yes |
    | [[zoya.short_name]] | Asleep | Stolen | Yes |
    | [[ines.short_name]] | In the scullery | No | Yes |
    | [[bram.short_name]] | In the telephone box | Yes | No |
    | [[priya.short_name]] | In the platform lamp room | Yes | No |
    | [[teo.short_name]] | On the platform | Stole one | No |
    | [[ruth.short_name]] | In the lobby | No | No |
    | [[kit.short_name]] | Watching the Magnate's door | No | No |
    | [[fenn.short_name]] | In bed | No | No |
    | [[sol.short_name]] | In Len's flat | No | No |

    ## Setting up

    You need five spaces, which may be corners of one hall: the **Dining Room**, the **Lobby**,
    **Room 13**, the **Cellar** and the **Platform**. Rope off the last two. Until 21:00 something
    is leaning on the cellar door, and until 22:00 no force will shift the platform gate.

    One storyteller keeps time and runs the fights. The other plays Len, then the Porter, then
    Dot. Before play, teach the OK check-in and say that the story deals with grief, memory and
    guilt. The times are the story's: if you start at two, set a clock to eight.

    **Props:** thirteen chairs and a flat cushion, a counter bell, a peaked cap, a cardigan, a
    trunk or large box, a cup of tea, and a recording of a steam train. Ask [[odile.short_name]],
    [[bram.short_name]] and [[ansel.short_name]] to carry a stick, an umbrella and a staff, since
    these are a clue. Nobody swings them.

    **If somebody does not come,** the notes on their character say what to move. Take it from their
    packet, or copy it out from the handouts and cards at the back of this binder.

    ## The evening

    | Time | What happens |
    |---|---|
    | 20:00 | Supper. The Magnate's toast and the refrain. Len tries to remove the thirteenth chair. |
    | 20:15 | The Lobby and Room 13 open. Len follows people about, tidying. |
    | 21:00 | The Unclaimed bursts out of the Cellar. Afterwards the Cellar is open. |
    | 21:30 | The Synod sits for ten minutes to hear charges and agree a penalty. |
    | 22:00 | The lamps light and the Platform opens. Len announces the midnight train. |
    | 22:15 | Hand [[ansel.short_name]] the Stuck Pages, and stay near. |
    | 22:30 | If still in Len, the Clerk starts burning evidence and must be stopped. |
    | 23:00 | The Trunk may be opened. The Synod tries whoever stands accused, and the Magnate sentences. |
    | 23:30 | The Firing Box is live. The Porter comes for the trunk, and will hear a claim. |
    | 23:45 | The last fight, if there is one. |
    | 00:00 | The train leaves. Each player says one sentence about the next morning. |

    Nobody should sit out for long. [[ines.short_name]] has three doses of smelling salts. When
    those are gone, ten minutes in Dot's chair does the same, and the sleeper wakes tucked in.

    ## The clue trail

    | To learn | Look in | Or ask |
    |---|---|---|
    | Someone was taken at 23:40 | The Cold Bed; The Porter's Ledger | [[ruth.short_name]], [[ines.short_name]] |
    | The Porter lives | The Minute Book; The Fallen Shelves | [[priya.short_name]] |
    | Who its customers are | The Shorthand Diary; Four Pigeonholes | Any of the four |
    | The sender had a key | The Fallen Shelves; The Listening Engine | [[ines.short_name]] |
    | The sender was a new customer | The Porter's Ledger; The Listening Engine; The Trunk | The beaten Clerk |
    | The sender had a stick | The Listening Engine; The Fallen Shelves | [[ines.short_name]] |
    | It was not [[bram.short_name]] | The Switchboard | [[ruth.short_name]] |
    | It was not [[priya.short_name]] or [[teo.short_name]] | Division Field Case | Each other |
    | Her name | The Thirteenth Place; The Locked Wardrobe; The Trunk | The refrain's first letters |
    | How to claim her | The By-laws; The Trunk | The beaten Clerk |

    The Light Travellers are meant to look guilty until about 22:00. Of those with keys, four had
    never been customers, and three of the four have alibis that they are ashamed of. The cast
    can afford every envelope, but only by sharing, and each ♠ spent is one fewer for the fights.

    ## Endings

    - **She is claimed.** The players give her name, three true things about her, and the name
      of the sender. All forty pieces go back: read each Light Traveller their parcel from Four
      Pigeonholes. Dot climbs out and asks who has been taking the minutes. The Porter, with
      nothing to carry, attacks at its weakest. They may kill it or bind it.
    - **Someone takes her place.** Only by that player's own choice. Dot comes back, the other
      parcels stay lost, and the Porter leaves in peace. She is the only one who remembers who went.
    - **It is beaten with no claim made.** Killed, it takes its luggage with it. Bound, it keeps
      her in the cellar, and a claim can be tried next year. Warn them of both before they strike.
    - **The hotel comes down.** The Porter, the evidence and Dot are gone, and there is no carcass.
    - **The train leaves.** The Porter has the run of every line in the country. Take away the
      thirteenth chair, and ask the players what they were all so upset about.

    A carcass runs [[fenn.short_name]]'s heart for ten years, and a bound Porter for as long as it
    stays bound. Otherwise there is [[ruth.short_name]]'s battery. End by asking who is Magnate now.

# A house rule. printgen checks each character's four attributes against it.
rules:
  attribute_points: 20
