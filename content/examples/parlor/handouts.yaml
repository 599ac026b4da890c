# A handout goes in the packet of everyone in its `to`: characters, Orders, or everyone.
handouts:
  - title: The Seventh Annual Supper
    to: [everyone]
    when: door # In the packet, but not in the PDF that is sent out beforehand.
    text: |
      *Found beside each plate. Nobody remembers typing it.*

      | Time | Business |
      |---|---|
      | 8.00 | Soup, the Magnate's toast, and the song |
      | 9.30 | The Synod sits. Anyone may bring a matter |
      | 11.00 | The Synod sits again, for judgments and elections |
      | Midnight | Cocoa. Please take your own cups back |

      All join in the refrain of "The Porter's Last Call", by [[bram]]:

      > Put up the shutters and turn down the light,
      > In from the platform and out of the night.
      > Keep the pot warm till the last cup is poured:
      > Everyone's home, and there's no one aboard.

      The cellar is out of bounds as usual. Mind the back stairs.

  # A secret society is a handout to its members.
  - title: The Light Travellers
    to: [odile, zoya, hal, ines]
    text: |
      The members are [[odile]], [[zoya]], [[hal]] and [[ines]]. Nobody else is known to suspect
      that the Night Porter is alive, and bound to the bell in the Left Luggage Office.

      1. Ring once. Say exactly what you wish to leave, and nothing more.
      2. Leave only what is your own.
      3. Never ask what you left, and never tell another member what they have forgotten.
      4. Never go down without telling one of the others.
      5. If one of us is accused, the rest were with that person all evening.

      To call a meeting, ask a member whether they are *travelling light*. The answer is *only an
      overnight bag*. You should meet early tonight. Nobody admits to having gone down since last
      month, and yet the cellar door will not open.

  - title: A Letter to Head Office
    to: [ruth]
    in_world: true # A prop, so it can be shown, stolen or left lying about.
    text: |
      Dear Auditor,

      I am told that you are thorough and that nobody likes you, so I expect we shall get on.

      Some people I am fond of have found a way of not being unhappy, and I think it is going to
      get somebody killed. I kept quiet about the beginning of it, which makes it partly my fault.
      I do not want them punished. I want them stopped, and then I want them given some leave.

      Come to our supper in November. I shall be in Room 13 and will explain over breakfast on the
      Saturday. If anything prevents me, it is all in my diary. Bring a warm coat.

      Yours sincerely,

      *There is a gap where the name should be. Beside it are a spot of ink and a drawing of a long fish.*

  - title: Post Office Telegram
    to: [ruth]
    cue: "21:15" # The storytellers keep it until then.
    in_world: true
    text: |
      TO AUDITOR, TERMINUS HOTEL

      NO SECRETARY ON SALTMARCH BOOKS STOP YET RETURNS FILED ON TIME TWENTY-FIVE YEARS RUNNING STOP
      ONLY CANTON THAT EVER HAS STOP FIND OUT WHO STOP

      HEAD OFFICE
