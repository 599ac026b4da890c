# The dice game, in our own words. Moves keep the order of the game's own lists.
dice:
  tiers:
    soft:
      name: Soft
      when: Highest danger die 1–3
      summary: A warning. The Heroes have time to answer.
      moves:
        - Have the world push back
        - Put a question and run with the reply
        - Have an NPC pursue what they want
        - Uncover a grim truth or a near danger
        - Foreshadow a threat that draws closer
        - Out of sight, tick a clock or shift foes
        - Divide the Heroes, with no harm yet
        - Turn heads, or change the surroundings
    hard:
      name: Hard
      when: Highest danger die 4–6
      summary: A blow that falls at once and cannot be dodged.
      moves:
        - Mark Harm or Exhaustion on a Hero
        - Carry off an ally or asset that matters
        - Let an enemy step up and strike home
        - Set the surroundings against them
        - Trap a Hero or hold them fast
        - Raise the stakes by a tick or a peril
        - Cut off a needed supply or a chance
    doom:
      name: Doom
      when: Spent Fate, or an opening
      summary: A hard move at its cruellest.
      moves:
        - Let an enemy steal the next action
        - Have an ally betray them
        - Wreck something precious, for good
        - Make a danger or peril worse
        - Push a threat’s clock on by two
        - Shield an NPC from a Heroic power
        - Spoil a victory with an unforeseen price
  prompts:
    - The danger dice call for a consequence
    - A Hero does what must be answered
    - A choice brings a new risk or chance
    - The scene has stalled
    - A place or encounter has run its course
  perils:
    fray:
      name: Fray
      when: A fight, or action with much at stake
    critical_health:
      name: Critical Health
      when: Down to two health boxes or fewer
    encumbrance:
      name: Encumbrance
      when: Carrying too much
    exhaustion:
      name: Exhaustion
      when: Exhausted, at any level
    monster:
      name: Monster
      when: Facing a real monster
    hazards:
      name: Hazards
      when: The place itself could kill
  outcomes:
    miss:
      name: Miss
      dice: 1–3
      result: The Hero fails. Danger counts.
    swing:
      name: Swing
      dice: 4–5
      result: Success, at a cost. Danger counts.
    hit:
      name: Hit
      dice: One 6
      result: Success. Danger is ignored.
    crit:
      name: Crit
      dice: Two or more 6s
      result: Success and 1 Luck. Danger is ignored.
  fate:
    - On a Miss or Swing, each danger 6 gives the Narrator 1 Fate.
    - Spend 1 Fate to lift a move one tier, soft to hard or hard to doom.
    - Fate can also buy a further move. The rules name no price.
  opening: >-
    An opening comes when a Hero lays themself so bare that the story calls for the worst.
    It allows a doom move without Fate.
  no_danger_dice: With no danger dice the Narrator may still make a move, but the roll sets no tier.
  rolls:
    action:
      name: Action roll
      text: Your Hero sets out to change something. You choose the Action that suits how they go about it.
    reaction:
      name: Reaction roll
      text: Something happens to your Hero, who must withstand it. The Narrator chooses the Attribute.
    downtime:
      name: Downtime roll
      text: >-
        A day’s work between conflicts, such as study, practice, craft or intrigue.
        The Narrator chooses the rating, and danger dice are rare.
  when_to_roll:
    - There is a risk, and something may come of it.
    - The Hero could fail, or run into trouble.
    - The story could turn on what happens.
  danger: >-
    A risky roll takes one danger die for each serious peril, thrown with the Hero dice.
    They count only on a Miss or a Swing, when the highest sets how hard the Narrator may move.
  publisher_page: https://morningstarfables.com/invictus/rules/narrator-moves
