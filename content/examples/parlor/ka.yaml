# The monsters, and the fights that `printgen balance` plays out. Only storytellers see these.
ka:
  # Give a KA its power, toughness and cards outright...
  - id: unclaimed
    name: The Unclaimed
    form: manifestation
    power: 17
    toughness: 9
    cards: 9♣ 2♠
    appearance: |
      The cellar door bulges and gives. What climbs out is made of suitcases, hatboxes and odd
      gloves, and it walks on a hundred umbrellas. Every lid is opening and shutting. Out of each,
      in a voice that you almost know, comes the sound of somebody trying not to cry.
    doorway: Thirty-nine wishes to be rid of something. What leaked from the parcels got up when the binding broke.
    weakness: It wants to be owned. In a round when a hunter tells it a true sorrow of their own, it pays its card but wounds nobody.
    abilities:
      - name: Familiar Voices
        text: Each round it sobs a few words from Four Pigeonholes. Say them to their owner, who does not know why they hurt.
      - name: Narrow Stairs
        text: No more than four hunters can reach it at once. Others may change places with them between rounds.

  # ...or build it like a character, and let printgen do the sums.
  - id: clerk
    name: The Booking Clerk
    form: possession
    physicality: 6
    influence: 8
    thought: 9
    hope: 3
    gear:
      - name: Receipt Spike
        power: 2
        text: Eight inches of steel, with thirty years of bills still on it.
    traits:
      - name: Borrowed Body
        toughness: 3
        text: It does not feel what happens to Len.
    marvels:
      - name: Cancellation Stamp
        power: 5
        text: Whatever it strikes goes numb and faintly purple.
    appearance: |
      Old Len straightens up, and goes on straightening, until his cuffs are halfway to his elbows.
      Ink wells along his eyelids. Behind each pupil a little shutter rattles open, and something
      looks out through the bars. "This position," it says, "is closed."
    doorway: On Thursday night Len used a charm that [[teo]] had taught him, and wished that the hotel were busy again.
    weakness: Hand Len a tea with three sugars and call him by name. Every wound then falls on the Clerk alone, and he wakes unhurt. Otherwise he needs a hospital.
    abilities:
      - name: Behind the Desk
        text: There is room for four hunters at a time.
      - name: Nothing to See
        text: Before it is exposed, it bids ♥ to persuade people that nobody is missing.
      - name: Enquiries
        text: When beaten, it must answer two questions truthfully. It knows the by-laws, and the sender only as a new customer.

  - id: porter
    name: The Night Porter
    form: abduction
    power: 24
    toughness: 20
    cards: 11♣ 5♠
    appearance: |
      First the squeak of a wheel. Then, through the steam, a peaked cap, rather higher than the
      lamps. The uniform is beautifully brushed. The arms go down and down, and there are more
      white gloves than you can account for. It has the kindest voice that you have ever heard.
      "That looks heavy," it says. "Allow me."
    doorway: A guest once wished that someone would take it all off her hands. The fortieth piece, sent by [[ansel]], has set it free again.
    weakness: A good claim leaves it nothing to carry. Before the fight, cross off its 5♠. If a claim is wrong, it says which part, and allows one more try.
    abilities:
      - name: Allow Me
        text: Before each round, it offers to take one hunter's worst memory. Whoever accepts points at themselves in that round.
      - name: Company Rules
        text: It never strikes first while it has luggage in its care. It cannot lie, and it will not name a customer.
      - name: Mind the Doors
        text: It loads the incapacitated onto its trolley. They tumble off, unharmed, if it falls or the train leaves.
    notes: Hands are thin by midnight. If you are a player short and no claim was made, have it strike the toughest hunter, or it may well win.

# The hunters named here are the likely ones. On the night, it is whoever steps forward.
encounters:
  - name: The Cellar Stairs
    location: Cellar
    ka: [unclaimed]
    hunters: [kit, ines, odile, hal]
  - name: The Front Desk
    location: Lobby
    ka: [clerk]
    hunters: [sol, ansel, teo, ruth]
  - name: The Midnight Train # No hunters are listed, so everybody fights.
    location: Platform
    ka: [porter]
