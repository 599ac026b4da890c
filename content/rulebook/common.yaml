# Words that several kinds of page share.
language: en
list:
  and: "{first} and {last}"
  or: "{first} or {last}"
attribute:
  clubs: Physicality
  hearts: Influence
  diamonds: Thought
  spades: Hope
