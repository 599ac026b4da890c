{# One character's numbers and ladder, with the round on the back. It may be shown, so it has
   neither their name nor their Order's colour, and two cards with one code are alike. #}
{% import "parts.xml" as parts %}
<card format="1" design="180 252" inset="7" padding="8 8 11 8" stroke="own" weight="1.2" radius="7" gap="5"
      colour="{{ 'ink' if side == 'back' }}">
  {% if side == "front" %}
  {{ parts.card_head(say("kind.combat-card"), say("sheet.fight")) }}
  <stack grow="yes" valign="middle">
    {{ parts.power_and_toughness(piece.fight, working=False) }}
    {{ parts.other_attacks(piece.fight, "card-rule") }}
    {{ parts.ladder(piece.fight.ladder, piece.fight.toughness.total, "you", 1.6) }}
  </stack>
  {% else %}
  {{ parts.card_head(say("card.back"), say("card.round")) }}
  <list marker="number" style="card-rule" gap="2.5" grow="yes">{% for step in each("card.steps") %}<item>{{ step }}</item>{% endfor %}</list>
  <box fill="tint" radius="3" padding="4 5" style="card-rule">{{ say("card.incapacitated") }} {{ say("card.reminder") }}</box>
  {% endif %}
  {{ parts.card_foot(slug) }}
</card>
