# A four-hour mystery for 12 players and 2 storytellers. If you hope to play it, stop reading.
#
# printgen reads every file in this folder, so split your own event however you like.
# [[odile]] prints that character's name and [[odile.they]] their pronoun, as set in cast.yaml.
event:
  format: 2
  title: Supper for Thirteen
  subtitle: A mystery for twelve
  date: Saturday, 8 p.m. to midnight
  venue: The Terminus Hotel
  canton: Saltmarch
  # The QR codes lead to `printgen tonight`, unless you put the site on the web and say where.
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

  # Every player reads this too, in the wrap-up, once the game is over.
  aftermath: |
    The thirteenth chair was **Dorothy Pike's**. Dot took the Canton's minutes for twenty-five
    years, brought up [[kit.short_name]], and held the door on the night of the song.

    Nobody killed the Night Porter. It was bound to its bell until it had carried forty pieces of
    luggage, and four of you, not knowing that, brought it thirty-nine memories that you could not
    bear. Dot meant to say so at supper. She told [[ansel]] first, who went down to break the bell
    and wished instead never to have been told. The Porter took the news, and where it came from.

    Nobody meant her any harm. What happened after eight o'clock, you know better than we do.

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

    You need five spaces, which may be corners of one hall. The run sheet has the timetable, and
    says what goes in each.

    One storyteller keeps time and runs the fights. The other plays Len, then the Porter, then
    Dot. Before play, teach the OK check-in and say that the story deals with grief, memory and
    guilt. Say too that people are whoever their badge says, since [[teo.short_name]] has a disguise.
    The times are the story's: if you start at two, set a clock to eight.

    The sheets of [[odile.short_name]], [[bram.short_name]] and [[ansel.short_name]] ask for a stick, an
    umbrella and a staff. Bring spares, since these are a clue. Nobody swings them.

    **If somebody does not come,** the notes on their character say what to move. Take it from their
    packet, or copy it out from the handouts and cards at the back of this binder.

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
