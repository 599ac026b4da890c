# The five major Orders are built in. An entry here adds a briefing that only its members get.
orders:
  - name: Chorus of Legend
    briefing: |
      This is our night. The Porter's fall is the one deed of Saltmarch that is sung abroad, and
      the Chorus has held the Magnate's chair on the strength of it for seven years. If that chair
      falls empty, it takes three votes of the Synod to fill it, and we have one. Be charming.

      A graver matter: the lorekeepers report that our roll of hunts no longer adds up. Boats row
      themselves. Wounded champions are carried home by nobody. If a companion has dropped out of
      the story, then we have failed at the one thing we are for. Find the name, and see that it
      is said aloud before the night is over.

  - name: Orthodoxy of Staves
    briefing: |
      At dawn today the lamp that we keep burning for the Porter's nineteen victims was found with
      twenty wicks. Take it that a door has been opened, and remember that doors are opened by
      people. Find the person. Be exact, and be no crueller than you must.

      We asked seven years ago that the Left Luggage Office be pulled down and the ground blessed,
      and were outvoted. Ask again. Whatever is found there is to be destroyed, and neither kept,
      studied nor put to use, however good the cause is made to sound. If a dreamer has been
      taken hold of, the dreamer is innocent. Stand between that person and the Division.

  - name: Shamar
    briefing: |
      Something large slipped its collar in this town last night. Every bound thing that we own
      felt it, and some have been insolent since. By the end of supper the other Orders will have
      noticed too, and you know whom they will look at.

      Admit nothing that has not been proved. Remember that a KA which takes a trade must keep that
      trade's rules: it will have terms, it must display them, and it can be held to the letter.
      Look for them. Remember also that a dead KA is of use to nobody but the League. If there is
      power loose in the hotel, we would prefer it to end the night on a leash, and the leash in
      our hand.

  - name: League of Extranormal Inquiry
    briefing: |
      Colleagues: at 23:40 on Friday every needle in the Saltmarch laboratory swung towards the
      Terminus Hotel, and two have stayed bent. Nothing on that scale has been recorded since the
      Night Porter, whose remains, we note once more, were never delivered to us.

      It is also reported that a number of the Unconquered have forgotten something. This is
      supposed to be impossible, and is therefore extremely exciting. Interview the subjects.
      Establish what kind of record survives and what kind does not. Should a specimen become
      available, claim it for the League before witnesses, and on no account let Division Six burn
      it, bury it or put it in a warehouse.

  - name: Division Six
    briefing: |
      1. Saltmarch station is under audit. All personnel will cooperate.
      2. One dreamer is on the premises: Leonard Tuck, night manager. He is to see nothing, and
         believes that you are a rambling club.
      3. Payroll shows a monthly contribution to the wages of a Canton employee. No such employee
         can be identified. Explain.
      4. A routine camera covers the disused platform. Its field case opens to any Division service
         number. The platform gate has been stuck since this morning.
      5. The line was lifted thirty years ago. Reports of signals working are to be attributed to damp.
      6. Have a cover story agreed by midnight.
