# Aids for the storytellers: clocks to fill in, and moves to add to the built-in tables.
clocks:
  - name: The Midnight Train
    segments: 8
    text: Fill one segment every half hour, and sound a whistle, nearer each time. When it is full, the train leaves.
  - name: The Clerk Tidies Up
    segments: 6
    filled: 1
    text: Fill one whenever Len sees an envelope opened. When it is full, or at 22:30, the Clerk starts burning things and must be fought.

moves:
  - tier: soft
    text: Sound a whistle, far down the line
  - tier: soft
    text: Leave a fresh cup of tea by the empty chair
  - tier: hard
    text: Put out every lamp in one room
  - tier: doom
    text: Have the Porter offer to carry a secret
    secret: true # Kept off the public web pages.
