{# One fight, for whoever runs it: both sides' numbers, and a column to fill in for each round. #}
{% import "parts.xml" as parts %}
{% set rounds = range(1, 1 if large_print else 6) %}
{% macro side(key, fighters, blank_lines) %}
<table look="grid" columns="{{ '5 3 5 3' if large_print else '13 5 8' }} {{ '4 ' * (rounds | length) }} {{ 5 if not large_print }}" align="left centre" valign="middle" padding="4" style="plain" after="12">
  <tr heading="yes">
    <td>{{ say("fight_page." ~ key) }}</td><td>{{ say("fight.power") }}</td><td>{{ say("fight.toughness") }}</td>
    {% for round in rounds %}<td>{{ say("fight_page.round", round=round) }}</td>{% endfor %}
    <td>{{ say("fight_page.down") }}</td>
  </tr>
  {% for one in fighters %}
  <tr>
    <td><b>{{ one.name }}</b><br/>{{ parts.suits(one.hand) }}</td>
    <td><b>{{ one.power }}</b>{% for attack in one.other_attacks %}<br/><span style="note">{{ say("binder.other_attack", power=attack.power.total, symbol=attack.symbol) }}</span>{% endfor %}</td>
    <td><b>{{ one.toughness }}</b></td>
    {% for round in rounds %}<td></td>{% endfor %}
    <td><tick align="centre"/></td>
  </tr>
  {% endfor %}
  {% for line in range(blank_lines) %}<tr><td><space height="22"/></td><td></td><td></td>{% for round in rounds %}<td></td>{% endfor %}<td><tick align="centre"/></td></tr>{% endfor %}
</table>
{% endmacro %}
<page format="1" pages="1">
  {{ parts.masthead(say("kind.fight"), piece.name or say("fight_page.other"), event.logo, piece.location) }}
  <text style="note" colour="ink" after="8">{{ say("fight_page.how") if rounds }} {{ say("fight_page.wounds") }} {{ say("fight_page.too_many") if not piece.hunters }}</text>
  {{ side("ka", piece.ka, 0) }}
  {{ side("hunters", piece.hunters, 0 if large_print and piece.hunters else 12 if not piece.hunters else 3 if piece.hunters | length < 9 else 0) }}
</page>
