# The card game's setting and rules, in our own words.
primer:
  eyebrow: Primer · Read this first
  posted: A who's who of the whole cast is posted on the wall.
  setting: The world you know
  lore:
    - >-
      **The KA** are things from the far side of sleep. Some take a body of their own, some wear
      somebody else's, and the worst carry sleepers off into a nightmare with no morning. None can
      come uninvited: behind every one is a person who wished, prayed or worked a rite.
    - >-
      **Dreamers** are nearly everyone. They meet the KA and forget, as you forget a dream over
      breakfast.
    - >-
      **The Unconquered**, or the Invictus, are the few who fought back and remembered. You are one.
      You know any other on sight, as you would a lit window in a dark street.
    - >-
      **A Canton** is a city and the country round it. Its **Synod** has five seats, one for each
      major Order, and votes for a **Magnate**, who settles quarrels and leads the hunt. If someone
      is accused under the Codex, the Synod gives the verdict; the Magnate sets the sentence and
      carries it out.
  orders: The five major Orders
  orders_note: Most of the Unconquered belong to one of these, though nobody has to.
codex:
  title: The Codex
  duties:
    - "**Gather.** Meet with your own kind, and pass on what you learn of the KA."
    - "**Keep the veil.** Let no dreamer learn the truth, for the KA would feed on it."
    - "**Keep the peace.** Kill none of the Unconquered, and hinder no hunt."
safety:
  title: Looking after each other
  check_in: >-
    **The OK check-in.** Unsure whether the player is upset, or only the character? Make an OK sign.
    They answer with a thumb up, a thumb down, or a flat, wobbling hand for so-so. Anyone who is not
    fine may step out, and owes nobody a reason. You can show a thumb without being asked.
  subjects: >-
    **What we leave out.** Real-world discrimination, sexual assault and real tragedies have no
    place in this game.
  death: >-
    **Death is your choice.** Your character dies only if you choose it. The one exception:
    storytellers may retire a character who keeps breaking the setting's norms, and they always give
    a warning first.
card_rules:
  title: The rules
  eyebrow: No dice and no luck, only what you choose to spend
  hand: Your hand
  hand_text:
    - >-
      From your own deck, take as many cards of each suit as your sheet shows: **♣ Physicality**,
      **♥ Influence**, **♦ Thought** and **♠ Hope**. Only the suit matters. You never hold more
      than {most} of one.
    - >-
      To pay, discard to your deck. **A ♠ may pay for any suit**, but nothing else pays for a ♠.
      Your attributes stay the same as you spend. Cards come back only if something says so.
    - >-
      If you must discard and cannot, you are **incapacitated**: discard your whole hand, and stay
      senseless until something restores you. An empty hand alone does you no harm.
  challenges: Challenges and envelopes
  challenges_text:
    - >-
      A feat of body costs ♣ and a feat of mind costs ♦. Pay the cost, and you succeed or open the
      envelope. If you cannot afford it, you do not try.
    - >-
      Unless it says otherwise, others may join in. You all pay at the same moment, and you all
      share what comes of it, good or bad.
  bids: Bids
  bids_text:
    - >-
      To win an argument, bid ♥; for a contest of wits, bid ♦. Each bid must beat the last.
      **Only the winner pays**, and may pay with ♠.
    - >-
      Everyone in that conversation then believes the winner, until the proof against is
      overwhelming, and the matter stays settled. A bid can change a memory. It cannot shake a
      deeply held faith or conviction.
  ceiling: You may bid up to the cards of that suit in your hand.
  raised_ceiling: "**House rule:** you may bid up to your cards of that suit and your ♠ together."
  round: A round of combat
  round_steps:
    - "**Point.** The storyteller counts “3, 2, 1”. Point at your target, or at yourself."
    - >-
      **Escape.** If you point at yourself and nobody points at you, you may say “fair escape” and
      leave.
    - >-
      **Attack.** Discard one card of the attack's suit, usually ♣, and call your Power. With no
      card to pay, you cannot attack.
    - >-
      **Wounds** all land at once. Add up the Power aimed at you, and discard a ♣ for each multiple
      of your Toughness that it exceeds.
  sums: >-
    Your sheet has done the sums: an attribute, plus your best gear, best trait and best marvel.
    With Toughness {toughness}, for example:
sign:
  check-in:
    title: Are you OK?
    eyebrow: The OK check-in
    text: Unsure whether it is the character who is upset, or the player? Make an OK sign to ask.
    answers:
      - "**Thumb up.** I am fine. Play on."
      - "**Flat, wobbling hand.** So-so. Ease off."
      - "**Thumb down.** I am not fine."
    closing: >-
      Anyone may step out of a scene, and owes nobody a reason. You can show a thumb without being
      asked.
  codex:
    title: The Codex
    eyebrow: Binding on all the Unconquered
    closing: The Synod gives the verdict. The Magnate gives the sentence.
dice_rules:
  title: Rolling the dice
  eyebrow: You say what your Hero does, and the Narrator says how the world answers
  when: When to roll
  when_text: "Most things are simply agreed, and the Narrator never rolls. Roll if any of these holds:"
  rolls: The three kinds of roll
  outcome: Read your highest die
  danger: Danger dice
  limit: "**House rule:** never more than {limit} danger dice."
  odds: Your chances
