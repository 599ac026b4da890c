{# The outside of an envelope: on a label, on the envelope itself, or on a fold-up. #}
{% import "parts.xml" as parts %}
{% set tall = slot.height > 180 and slot.width < 1.5 * slot.height %}
{% set low = slot.height < 90 %}
{% macro terms() %}
  {% set limited = piece.orders or piece.ask %}
  {% set who = say("envelope.orders_or_ask" if piece.ask else "envelope.orders", orders=listing(piece.orders, "or")) if piece.orders
    else say("envelope.ask") if piece.ask %}
  {% set how = say("envelope.alone") if not piece.collaborate
    else say("envelope.shared" if limited else "envelope.together") if piece.cost and slot.height > 50 %}
  {% if piece.open_when %}{{ say("envelope.open_when") if not piece.says_when }} {{ piece.open_when }}{% if who or how %}<br/>{% endif %}{% endif %}
  {{ who }} {{ how }}
{% endmacro %}
{% macro cost() %}
  <box width="auto" stroke="ink" weight="1.3" radius="6" padding="{{ '3 8' if low else '4 8' if piece.cost else '4 16' }}" align="centre" valign="middle" grow="yes">
    {% if piece.cost | length == 1 %}
    <text style="{{ 'poster' if tall else 'figure' if low else 'cost' }}" lines="1">{{ parts.suits(piece.cost) }}</text>
    <text style="label" lines="1" before="{{ 0 if low else 4 }}">{{ say("envelope.challenge." ~ piece.cost[0].suit) }}</text>
    {% elif piece.cost %}
    {% for row in piece.cost | batch(2 if tall or piece.cost | length > 2 else 1) %}
    <text style="{{ 'cost' if tall else 'hand' if low else 'figure' }}" lines="1">{{ "+" if not loop.first }}{% for one in row %}{{ "+" if not loop.first }}{{ parts.suits([one]) }}{% endfor %}</text>
    {% endfor %}
    {% else %}
    <sigil name="key" size="{{ 28 if low else 44 }}" colour="ink"/>
    <text style="label" lines="1" before="4">{{ say("envelope.sealed") }}</text>
    {% endif %}
  </box>
{% endmacro %}
{% macro lure() %}{% if large_print or low %}{{ piece.label }}{% else %}<i>{{ piece.label }}</i>{% endif %}{% endmacro %}
{% macro below() %}
  <prose style="card-text" grow="yes" before="2">{{ lure() }}</prose>
  <row gap="4" valign="middle" before="1">
    <rule/>
    <text width="auto" style="card-foot">{{ say("footer.revision", mark=revision) }}</text>
  </row>
  <row gap="6" valign="middle">
    <text style="card-rule">{{ terms() }}</text>
    <text width="auto" style="code">{{ piece.code }}</text>
  </row>
{% endmacro %}
{% macro words() %}<text style="card-title" lines="2">{{ piece.title }}</text>{{ below() }}{% endmacro %}
{% macro last_line() %}
  <row gap="4" valign="bottom">
    <text style="card-rule">{{ terms() }}</text>
    <text width="auto" style="card-foot">{{ revision }}</text>
  </row>
{% endmacro %}
{% if slot.height < 50 %}
<card format="1" design="126 36" inset="9">
  <row gap="3" valign="middle" grow="yes">
    <text width="auto" style="card-title">{{ parts.suits(piece.cost) }}</text>
    <stack><text style="card-title" lines="2">{{ piece.title }}</text><prose style="card-text">{{ piece.label }}</prose><text style="card-rule">{{ terms() }}</text></stack>
    <stack width="auto" align="right"><text style="code">{{ piece.code }}</text><text style="card-foot">{{ revision }}</text></stack>
  </row>
</card>
{% elif low and slot.width < 250 %}
<card format="1" design="189 72" inset="9">
  <row gap="4" valign="middle">
    <text width="auto" style="{{ 'figure' if piece.cost | length == 1 else 'hand' }}">{{ parts.suits(piece.cost) }}</text>
    <text style="card-title" lines="2">{{ piece.title }}</text>
    <text width="auto" style="code">{{ piece.code }}</text>
  </row>
  <prose style="card-text" grow="yes">{{ lure() }}</prose>
  {{ last_line() }}
</card>
{% elif low %}
<card format="1" design="288 72" inset="9">
  <row gap="8" grow="yes">
    {{ cost() }}
    <stack>
      <row gap="4"><text style="card-title" lines="1">{{ piece.title }}</text><text width="auto" style="code">{{ piece.code }}</text></row>
      <prose style="card-text" grow="yes">{{ lure() }}</prose>
      {{ last_line() }}
    </stack>
  </row>
</card>
{% elif tall %}
<card format="1" design="180 175" inset="12">
  {{ cost() }}
  <stack grow="yes" before="8">{{ words() }}</stack>
</card>
{% elif large_print %}
{# A box round the cost would take the width that large words need. #}
<card format="1" design="180 108" inset="9">
  <row gap="6" valign="middle">
    <text width="auto" style="{{ 'hand' if piece.cost | length > 1 else 'cost' if slot.height > 130 else 'figure' }}">{{ parts.suits(piece.cost) }}</text>
    <text style="card-title" lines="{{ 2 if slot.height > 130 else 1 }}">{{ piece.title }}</text>
    <text width="auto" style="code">{{ piece.code }}</text>
  </row>
  <prose style="card-text" grow="yes">{{ lure() }}</prose>
  {{ last_line() }}
</card>
{% elif slot.width < 230 %}
<card format="1" design="180 108" inset="11">
  <row gap="6" valign="middle">
    <text width="auto" style="{{ 'figure' if piece.cost | length == 1 else 'hand' }}">{{ parts.suits(piece.cost) }}</text>
    <text style="card-title" lines="2">{{ piece.title }}</text>
  </row>
  {{ below() }}
</card>
{% else %}
<card format="1" design="{{ '275 108' if slot.height > 130 else '280 108' }}" inset="{{ 12 if slot.height > 130 else 9 }}">
  <row gap="9" grow="yes">
    {{ cost() }}
    <stack>{{ words() }}</stack>
  </row>
</card>
{% endif %}
