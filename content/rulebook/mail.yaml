# The draft for each player. Any of these phrases may use the blanks of any other.
mail:
  subject: "{title}: your character"
  message: |-
    Hello {player},

    You are playing {character} in {title}. Your character is attached. It holds your secrets, so please keep it to yourself.
  when: "When: {date}"
  where: "Where: {venue}"
  costume: |-
    What to wear and bring:
    {costume}
  closing: If anything in it does not suit you, reply and tell us.
