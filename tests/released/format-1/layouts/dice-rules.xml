{# The dice game on one sheet. #}
{% from "parts.xml" import heading, masthead %}
{% import "dice-parts.xml" as dice %}
<page format="1" pages="1">
  {{ masthead(say("dice_rules.eyebrow"), say("dice_rules.title"), event.logo) }}
  {{ heading(say("dice_rules.rolls")) }}
  <row gap="8" reflow="yes" after="18" before="9">
    {% for key in ["action", "reaction", "downtime"] %}
    <box stroke="ink" radius="6" padding="10" gap="4">
      <text style="card-title">{{ say("dice.rolls." ~ key ~ ".name") }}</text>
      <text>{{ say("dice.rolls." ~ key ~ ".text") }}</text>
    </box>
    {% endfor %}
  </row>
  <row gap="22" reflow="yes">
    <stack>
      {{ heading(say("dice_rules.when")) }}
      {{ dice.when_to_roll() }}
      {{ heading(say("dice_rules.danger")) }}
      <text after="6">{{ say("dice.danger") }}</text>
      {{ dice.perils("bullet", "body", piece.max_danger_dice) }}
    </stack>
    <stack>
      {{ heading(say("dice_rules.outcome")) }}
      {{ dice.outcomes() }}
      {{ heading(say("dice_rules.odds")) }}
      {{ dice.odds(piece.odds) }}
    </stack>
  </row>
</page>
