# The balance report, shown by `printgen balance` and printed in the storyteller's binder.
balance:
  envelope: "{code} {title}"
  suit: "{symbol} {attribute}"
  more: "{count} more"
  more_lines: "And {count} more like these."
  nobody: Nobody
  anyone: Anyone
  anyone_but: "Anyone but {names}"
  none: "–"
  whole_cast: the whole cast

  evening:
    title: The evening
    no_envelopes: There are no envelopes, so every card is free for bids and fights.
    affordable:
      one: "**The cast can afford the envelope.**"
      other: "**The cast can afford all {count} envelopes** in one evening."
    openable: "**Every envelope has someone at the game who may open it.**"
    unaffordable: "**The cast cannot afford all {count} envelopes.** Each can be opened, but some compete for the same cards."
    undecided: "**Undecided.** The search ended before it could find a way to pay for every envelope, or show that there is none. Treat the evening as very tight."
    shut:
      one: "**One envelope cannot be opened at all:** {envelopes}."
      other: "**{count} envelopes cannot be opened at all:** {envelopes}."
    copies_shut: "**Some holders cannot open their copy** of {envelopes}."
    rest:
      affordable: The cast can afford the rest in one evening.
      unaffordable: Nor can the cast afford all of the rest, since some compete for the same cards.
      undecided: The search ended before it could decide whether the cast can afford the rest.
    shortage:
      one: "**1 card short** for {envelopes}: {asked} asked, against {held} held by {payers}."
      other: "**{count} cards short** for {envelopes}: {asked} asked, against {held} held by {payers}."
    packing: "**Not in the right hands** for {envelopes}: the {asked} asked cannot be shared out among {payers} so that one person pays for each solo envelope."
    table:
      suit: Suit
      held: The cast holds
      asked: Envelopes ask
      spare: To spare
    spades:
      one: At least 1 spade must make up for a suit that runs out.
      other: "At least {count} spades must make up for the suits that run out."
    absent: "Left out as absent: {names}."
    best_case: "Every figure here is a best case: the players share perfectly, and spend nothing on bids or on anything unplanned. Cards never come back, and spades are one pool that covers every suit."

  envelopes:
    title: Envelope by envelope
    teamwork:
      one: One envelope is more than anyone can open alone.
      other: "{count} envelopes are more than anyone can open alone."
    no_teamwork: No envelope makes the players work together.
    table:
      envelope: Envelope
      cost: Cost
      alone: Can open it alone
      team: Smallest team
      indispensable: Indispensable
    free: No cost
    solo: solo
    inside: "inside {code}"
    after: "after {code}"
    copies: "{count} copies"
    no_team: Shut
    why:
      holder: "**{envelope}** is held by {holder}, who is absent."
      nobody: "**{envelope}** has nobody at the game who may try it."
      short:
        one: "**{envelope}** costs {cost}, which is 1 card beyond all who may try it ({names}), spades included."
        other: "**{envelope}** costs {cost}, which is {count} cards beyond all who may try it ({names}), spades included."
      solo: "**{envelope}** must be opened alone, and nobody who may try it can pay {cost}."
      chain: "**{envelope}** could be paid for, but not after the envelopes around it."
      outer: "**{envelope}** lies within {outer}, which stays shut."
      chain_page: "**{envelope}** could be paid for, but not after the pages before it."
      outer_page: "**{envelope}** comes after {outer}, which stays shut."
      short_copies: "**{envelope}** costs {cost}, which none of its holders ({names}) can pay, spades included."
      copies: "**{envelope}** stays shut for {names}, though another holder can open a copy."
    pages: A notebook's page counts as an envelope, and can be opened only once those before it are paid for.
    copied: Each holder's copy counts as an envelope, with a cost of its own. Nobody is indispensable while another copy can be opened.
    nested: For one envelope inside another, the team is for its own cost, once the outer one is open. The last column counts the outer ones too.
    held: A held envelope is counted as its holder's to pay, unless it names who may try.
    inexact: "The search was cut short for {envelopes}, marked with a question mark. A smaller team may do, or more people may be indispensable."

  signs:
    title: Challenge markers
    each_time: >-
      These are paid each time, by whoever chooses to try, so no other figure here counts them.
      This is who can pay once, with a fresh hand.
    table:
      sign: Sign
      cost: Cost
      alone: Can pay alone
      team: Smallest team
    no_team: None can
  no_shows:
    title: If one player does not come
    safe: "**Any one player can be missing**, and the others can still open the same envelopes and win the same fights."
    safe_no_cards: "**Any one player can be missing**, and the others can still open the same envelopes."
    others_safe_no_cards: Any one of the others can be missing without the loss of an envelope.
    others_safe: Any one of the others can be missing without loss.
    others_safe_but_plots: Any one of the others can be missing without the loss of an envelope or a fight.
    line:
      one: "Without **{names}**, {loss}."
      other: "If **{names}** does not come, {loss}."
    held:
      one: "{envelopes} needs another holder"
      other: "{envelopes} need another holder"
    lost:
      one: "{envelopes} stays shut"
      other: "{envelopes} stay shut"
    short: the cards no longer stretch to every envelope
    rest_short: the cards do not stretch to all the rest
    fights: "the hunters may no longer win {fights}"
    plots_empty: "no player is left in {plots}"
    plots_alone: "one player is left alone in {plots}"
    undecided: "The search could not decide whether the cards go round if {names} does not come."
    not_asked: Until the full cast can afford the evening, only single envelopes and fights are tried with a player missing.
    large_fights: "Fights with more than {most} hunters were not replayed with one missing."

  plots:
    title: What a no-show takes out of each plot
    line: "**{plot}.**"
    absent:
      one: "{names} is absent, so that part is lost."
      other: "{names} are absent, so those parts are lost."
    shut: "Nobody can open {envelopes}."
    nobody: "**No player is in it.**"
    only: "Without {names}, **no player is left in it**."
    pair: "Without {names}, **the other is alone in it**."
    many: "Without {names}, that part is lost, and {count} players are left."
    needs: "Without {name}, it loses {envelopes}."

  bids:
    title: How high each can bid
    plain: The highest bid with a fresh hand. Spades may pay for a bid, but do not raise it.
    raised: The highest bid with a fresh hand. By this event's house rule, spades raise it.
    table:
      ceiling: Bid
      hearts: ♥ Influence
      diamonds: ♦ Thought

  idle:
    title: Cards with nothing to buy
    anybody: anybody
    anybody_but: "anybody but {names}"
    clubs: "**♣** No envelope or fight takes clubs from {names}."
    hearts: "**♥** No envelope or fight takes hearts from {names}. Hearts that nothing takes are free for Influence bids."
    diamonds: "**♦** No envelope or fight takes diamonds from {names}. Diamonds that nothing takes are free for contests of Thought."
    spades: "**♠** No envelope or fight takes any card at all from {names}. Spades that nothing takes can only pay for bids."

  fights:
    title: The fights
    method: "Each fight is played out by itself, with no abilities, no weaknesses and no escape. The hunters strike one KA at a time; the KA strike the weakest or the strongest hunter by Toughness. *Spent* hands are what the envelopes leave. A round with no wound on either side is a stalemate."
    unpaid: "Spent hands leave out what the cards did not stretch to: {envelopes}."
    nobody: Nobody is there to fight.
    ka:
      one: "{name}"
      other: "{name} ×{count}"
    sides: "{hunters} against {ka}."
    whole_cast: "The whole cast against {ka}."
    first_round:
      one: "The first round brings Power {power} to bear on {ka}, for **1 wound**."
      other: "The first round brings Power {power} to bear on {ka}, for **{count} wounds**."
    first_round_harmless: "The first round brings Power {power} to bear on {ka}, for **no wound**."
    fewest:
      one: "The hardest hitter can wound {ka} alone."
      other: "It takes at least {count} hunters to wound {ka}."
    unwoundable: "**These hunters cannot wound {ka}.**"
    table:
      hands: Hands
      targeting: KA strike
      result: Result
      rounds: Rounds
      fallen: Who falls (round)
    hands:
      fresh: Fresh
      spent: Spent
    targeting:
      weakest: The weakest
      strongest: The strongest
    result:
      hunters: Hunters win
      ka: KA win
      both-fall: Both sides fall
      stalemate: Stalemate
    fall: "{name} ({round})"
    share: "{name} {cards}"
    paid:
      outsiders: "Outside the fight, {outsiders} paid for the envelopes ({cards}), so the hunters arrive with fresh hands."
      both: "Outside the fight, {outsiders} paid {cards} towards the envelopes. The hunters paid the rest: {hunters}."
      hunters: "The hunters paid for the envelopes: {hunters}."
