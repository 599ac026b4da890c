{# The outside of an envelope: on a label, on the envelope itself, or on a fold-up. #}
{% import "parts.xml" as parts %}
{% macro terms() %}
  {% if piece.open_when %}{{ say("envelope.open_when") }} {{ piece.open_when }}{% if piece.cost or piece.orders or piece.ask %}<br/>{% endif %}{% endif %}
  {% if piece.orders %}{{ say("envelope.orders_or_ask" if piece.ask else "envelope.orders", orders=listing(piece.orders, "or")) }}
  {% elif piece.ask %}{{ say("envelope.ask") }}{% endif %}
  {% if not piece.collaborate %}{{ say("envelope.alone") }}
  {% elif piece.cost %}{{ say("envelope.shared" if piece.orders or piece.ask else "envelope.together") }}{% endif %}
{% endmacro %}
{% macro cost() %}
  <box width="80" stroke="ink" weight="1.3" radius="6" padding="4" align="centre" valign="middle" {{ 'grow="yes"' | safe if tall }}>
    {% if piece.cost | length == 1 %}
    <text style="{{ 'poster' if tall else 'cost' }}" lines="1">{{ parts.suits(piece.cost) }}</text>
    <text style="label" lines="1" before="4">{{ say("envelope.challenge." ~ piece.cost[0].suit) }}</text>
    {% elif piece.cost %}
    {% for one in piece.cost %}<text style="figure" lines="1">{{ "+" if not loop.first }}{{ parts.suits([one]) }}</text>{% endfor %}
    {% else %}
    <sigil name="key" size="44" colour="ink"/>
    <text style="label" lines="1" before="4">{{ say("envelope.sealed") }}</text>
    {% endif %}
  </box>
{% endmacro %}
{% macro words() %}
  <text style="card-title" lines="2">{{ piece.title }}</text>
  <prose style="card-text" grow="yes" before="2"><i>{{ piece.label }}</i></prose>
  <rule before="2" after="3"/>
  <row gap="6" valign="bottom">
    <text style="card-rule">{{ terms() }}</text>
    <stack width="auto" align="right">
      <text style="code">{{ piece.code }}</text>
      <text style="card-foot">{{ say("footer.revision", mark=revision) }}</text>
    </stack>
  </row>
{% endmacro %}
{% set tall = slot.height > 230 and slot.width < 300 %}
{% if slot.height < 90 %}
<card format="1" design="189 72" inset="9">
  <row gap="4" valign="middle">
    <text width="auto" style="hand">{{ parts.suits(piece.cost) }}</text>
    <text style="subheading" colour="ink" lines="1">{{ piece.title }}</text>
    <text width="auto" style="card-rule"><b>{{ piece.code }}</b></text>
  </row>
  <prose style="card-text" grow="yes">{{ piece.label }}</prose>
  <row gap="4" valign="bottom">
    <text style="card-rule">{{ terms() if slot.height > 50 or piece.open_when or piece.orders or piece.ask or not piece.collaborate }}</text>
    <text width="auto" style="card-foot">{{ revision }}</text>
  </row>
</card>
{% elif tall %}
<card format="1" design="180 160" inset="12">
  {{ cost() }}
  <stack grow="yes" before="8">{{ words() }}</stack>
</card>
{% else %}
<card format="1" design="{{ '240 108' if slot.height > 130 else '280 108' }}" inset="{{ 12 if slot.height > 130 else 9 }}">
  <row gap="9" grow="yes">
    {{ cost() }}
    <stack>{{ words() }}</stack>
  </row>
</card>
{% endif %}
