# The pages behind the QR codes. The rules on them are worded in dice.yaml.
site:
  title: Narrator moves
  tier_title: "{tier} moves"
  navigation: Pages
  no_script: >-
    With scripts on, this page also reads your dice and counts Fate.
    The rules below tell you how to do both by hand.
  credit: An unofficial aid for Invictus, the tabletop game by Morningstar Fables.
  roll:
    link: Roll
    perils: Tick the perils
    other_perils: Other perils
    fewer_perils: One peril fewer
    more_perils: One peril more
    danger_dice:
      none: No danger dice
      one: Roll 1 danger die
      other: Roll {count} danger dice
    limited: "House rule: the limit on danger dice is {count}."
    dice: Tap the dice as they fell
    hero: Hero dice
    danger: Danger dice
    hero_face: Hero die {face}
    danger_face: Danger die {face}
    remove: Remove this {face}
    waiting: The outcome will show here.
    luck: +{count} Luck
    fate: +{count} Fate
    danger_to_come:
      one: Tap 1 more danger die.
      other: Tap {count} more danger dice.
    danger_extra:
      one: 1 more danger die than the perils give. It counts.
      other: "{count} more danger dice than the perils give. They count."
    opening: An opening
    allowed: Moves allowed
    free: Free
    price: Spend {count} Fate
    spent: "{count} Fate spent"
    paid: "{count} Fate is spent on this roll's move. Only Undo gives it back."
    unearned: You have spent {count} Fate that these dice do not earn. It stays spent.
    next: Next roll
  fate:
    name: Fate
    spend: Spend 1 Fate
    gain: Gain 1 Fate
    undo: Undo
    not_kept: This browser will not save the Fate count, so it lasts only while this tab is open.
  rules:
    outcomes: The highest Hero die
    danger: Danger dice
    fate: Fate and openings
    prompts: When to make a move
    when_to_roll: Roll when any of these holds
