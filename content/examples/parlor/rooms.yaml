# A location with a description gets a door sign. The run sheet lists what each one needs.
locations:
  - name: Dining Room
    description: One long table, laid for thirteen. The soup is getting cold, and nobody ordered the flowers.
    props: [Thirteen chairs, A flat cushion, A cup of tea]
  - name: Lobby
    description: A desk, a rack of keys and a telephone box. The timetable on the wall is thirty years old, and has just been dusted.
    props: [A peaked cap for Len and then the Porter, A row of pegs for the guests' coats]
  - name: Room 13
    description: Nobody is staying here. Nobody has unpacked, wound the clock and put a hot-water bottle in the bed.
    notes: Opens at 20:15, with the Lobby.
  - name: Cellar
    description: Steps go down to a passage that smells of wet string. At the end is the Left Luggage Office.
    props: [A rope across the way in, A counter bell]
    items:
      - name: Luggage Barrow
        text: One wheel squeaks. With this, one person can move an incapacitated character, or the trunk.
        tags: [bulky]
    notes: Until 21:00, something is leaning on the door.
  - name: Platform
    description: Weeds grow between the sleepers, but the rails are bright.
    props: [A rope across the way in, A trunk or large box, A cardigan for Dot, A recording of a steam train]
    notes: Until 22:00, no force will shift the gate.

signs:
  - title: The Luggage Chute
    text: Once the lamps are lit, you can climb between the Cellar and the Platform unseen.
    cost: 1♣ # Paid each time, with nothing to open.
    size: quarter
    location: [Cellar, Platform] # A copy for each.
  - title: The Last Chair
    text: Ten minutes here wakes an incapacitated character, who draws 2♣ and 2♠, and finds that somebody has tucked them in.
    size: half
    location: Dining Room
