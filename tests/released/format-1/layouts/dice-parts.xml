{# format="1". The dice game's tables. #}

{% macro outcomes() %}
<table columns="auto 2 5" padding="4" style="plain">
  {% for key in ["miss", "swing", "hit", "crit"] %}
  <tr>
    <td><b>{{ say("dice.outcomes." ~ key ~ ".name") }}</b></td>
    <td>{{ say("dice.outcomes." ~ key ~ ".dice") }}</td>
    <td>{{ say("dice.outcomes." ~ key ~ ".result") }}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro outcome_names() %}
{% for key in ["miss", "swing", "hit", "crit"] %}<td>{{ say("dice.outcomes." ~ key ~ ".name") }}</td>{% endfor %}
{% endmacro %}

{% macro chances(odds) %}
<td>{{ odds.miss }}</td><td>{{ odds.swing }}</td><td>{{ odds.hit }}</td><td>{{ odds.crit }}</td>
{% endmacro %}

{% macro odds(rows) %}
<table look="grid" align="centre" together="yes" padding="4" style="plain">
  <tr heading="yes"><td>{{ say("hero.dice") }}</td>{{ outcome_names() }}</tr>
  {% for row in rows %}<tr><td><b>{{ row.dice }}</b></td>{{ chances(row) }}</tr>{% endfor %}
</table>
{% endmacro %}

{% macro perils(marker, style, limit) %}
<list marker="{{ marker }}" style="{{ style }}" gap="2">
  {% for key in ["fray", "critical_health", "encumbrance", "exhaustion", "monster", "hazards"] %}
  <item><b>{{ say("dice.perils." ~ key ~ ".name") }}.</b> {{ say("dice.perils." ~ key ~ ".when") }}</item>
  {% endfor %}
</list>
{% if limit is not none %}<text style="{{ style }}" before="4">{{ say("dice_rules.limit", limit=limit) }}</text>{% endif %}
{% endmacro %}

{% macro when_to_roll() %}
<text after="4" keep="yes">{{ say("dice_rules.when_text") }}</text>
<list gap="2">{% for test in each("dice.when_to_roll") %}<item>{{ test }}</item>{% endfor %}</list>
{% endmacro %}
