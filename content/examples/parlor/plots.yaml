# Each story is written once. A part goes on that character's sheet, which does not name the plot.
# A name with no words puts someone in the plot whose own story says it all already.
plots:
  - name: The Thirteenth Chair
    summary: "[[dot]] has been carried off, and every memory of her too. To claim her takes her name, three true things about her, and the name of whoever sent her."
    parts:
      kit: Ask the others what they keep expecting somebody to do. Their answers may add up to a person.
      bram:
      fenn:
      ruth:
      sol: Among the things in Room 13 was some knitting. You have seen the same blue wool on something of [[kit.short_name]]'s.
      dot: You are in the trunk until you are claimed. You have heard everything.
    envelopes: [place, register, bed, wardrobe, trunk]

  - name: Who Rang the Bell
    summary: "[[ansel]] sent her, and has forgotten it. The clues leave three suspects who walk with a stick, and then one."
    parts:
      ansel:
      odile:
      ines:
      bram:
      ruth:
      kit:
    envelopes: [switchboard, shelves, ledger, engine, pages]

  - name: The Light Travellers
    summary: Four of the Canton have been giving the Porter their worst memories. They look guilty, but none of them sent her.
    parts:
      odile: If the Light Travellers split, it will be over whether to confess. Find out where each stands before the Synod sits.
      zoya: Ask each of the other Light Travellers, alone, how often they have rung the bell. You have never added it up.
      hal:
      ines:
      ansel:
    envelopes: [minutes, diary, pigeonholes]

  - name: The Night Manager
    summary: The Booking Clerk is inside [[len]], by way of a careless charm. It can be got out without killing him.
    parts:
      sol:
      teo:
      ines:
      len: Once an hour, ask [[teo.short_name]] very politely for an answer to the offer.

  - name: Fuel
    summary: "[[fenn]]'s heart runs on the Porter. Blowing it up or letting it leave stops the supply."
    parts:
      priya:
      fenn:
      hal:
      ruth:
    envelopes: [case]
