# A whole event in one file. Change some words, save, and run: printgen build
#
# This is YAML. There are four things to know:
#   1. A line is a name, a colon, a space and a value. A # starts a note to yourself.
#   2. Indenting shows what belongs to what. Use spaces, never tabs, and keep them lined up.
#   3. A dash starts each entry in a list. To add an entry, copy one from its dash down.
#   4. Put "double quotes" round text that holds a colon or a #, or starts with [ or *.
# If you slip, printgen tells you the line and how to fix it.

event:
  format: 2
  title: The Lighthouse
  date: Friday at seven
  # After a | you may write anything, on as many indented lines as you like.
  introduction: |
    The lamp at Gannet Point has been dark for a week, yet ships still report a light.

    A blank line starts a new paragraph. Stars make *italics* and **bold**.

characters:
  - id: mara # What other entries call her. It stays the same if you change her name.
    name: Mara Voss
    pronouns: she/her
    order: Division Six # Or Chorus, Orthodoxy, Shamar or League.
    concept: A coastguard who has stopped filing reports. # Everyone may read this.
    physicality: 6 # The four attributes run from 1 to 13.
    influence: 3
    thought: 3
    hope: 4
    gear: # Traits and marvels are written in the same way.
      - name: Flare Pistol
        power: 2
    # Only this character's player sees the rest. [[Idris]] prints that character's full name.
    background: |
      The keeper rang you on the night the lamp failed, and you let it ring.
      Now you have asked [[Idris]] to row out with you.
    goals:
      - Bring the keeper home.
    secrets:
      - You have been dreaming of the light.

  - id: idris
    name: Idris Bell
    pronouns: he/him
    order: League
    concept: An optician with a theory.
    physicality: 4
    influence: 3
    thought: 6
    hope: 3
    background: You ground the new lens yourself, from glass that you found inside a KA.
    goals:
      - Get the lens back before anyone looks at it closely.

envelopes:
  - title: The Keeper's Log
    cost: 7♦ # Or type 7D, or 7 diamonds.
    label: The last page is written in a spiral. # Printed on the outside.
    contents: "It says: I wished for company, and something in the new lens heard." # Sealed inside.
    location: On the desk # Only storytellers see this.

  - title: The Jammed Hatch
    cost: 3♣ # Or type 3C, or 3 clubs.
    label: Someone is knocking from below.
    contents: The keeper climbs out, and begs you to cover the lens.
    location: By the door

ka: # The monsters. Only storytellers see them.
  - name: The False Light
    form: manifestation # Or possession, or abduction.
    power: 10
    toughness: 5
    cards: 5♣ 1♠
    appearance: The beam bends at the elbow and begins to feel its way down the stairs.
    weakness: It cannot leave the tower while the lens is covered.
