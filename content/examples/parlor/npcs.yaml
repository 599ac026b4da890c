# People who get no packet. One with a `player` gets a brief and a badge, in storyteller/npcs.pdf.
npcs:
  - id: len
    name: Len Tuck
    pronouns: he/him
    concept: The hotel's night manager, who has never been one of the Unconquered.
    listed: true # In the who's who. Without this, only those who have him as a contact hear of him.
    player: the second storyteller
    brief: |
      Len is a slow, kind man who calls everybody "my dear". Since Thursday the Booking Clerk has
      been wearing him, and it has the voice nearly right. Say "sir or madam" where Len would
      have said "my dear", stand a little too straight, and never sit down.

      Follow people about, tidying. Agree with every request and carry out none. If you see an
      envelope opened, tell the other storyteller, who fills in your clock.

      Once the Clerk is out of him, Len remembers nothing since Thursday, and asks whether
      everyone has had enough to eat.
    goals:
      - Get the thirteenth chair out of the Dining Room.
      - Keep the guests out of Room 13 by politeness alone.
      - At 22:00, announce the midnight train.

  - id: dot
    name: Dorothy Pike
    short_name: Dot
    pronouns: she/her
    concept: The Canton's secretary for twenty-five years.
    player: the second storyteller
    brief: |
      Keep this badge in your pocket until she is claimed, since her name is the puzzle.

      Put on the cardigan. Climb out, look round at the mess, and ask who has been taking the
      minutes. You are not angry with anyone, which they will find much harder to bear. Go to
      [[kit.short_name]] first and to [[ansel.short_name]] last.
    goals:
      - Find out whether [[kit.short_name]] has eaten.
      - See that nobody is sentenced before morning.
