{# A sign in a room, on a page, a half, a quarter or a strip. With a cost, it marks a challenge. #}
{% import "parts.xml" as parts %}
{% from "prop-parts.xml" import neutral_foot %}
{% set length = piece.text.text | length %}
{# For each size: the padding, the title's style, the text's, the text's once it is far too long for that, and how many letters are centred. #}
{% set padding, title, large, long, most = {
  "page": ("36 32 12 32", "poster", "door-text", "poster-text" if length < 2000 else "prop", 300),
  "half": ("18 22 8 22", "title", "poster-text", "notice", 200),
  "quarter": ("12 12 8 12", "chapter", "prop", "reading", 140),
}[piece.size] %}
{# The words start large, and shrink only until they fit. A strip grows instead, so starts smaller. #}
{% set fills = large if length < 4 * most else long %}
{% set few = length < (most / 2 if piece.cost else most) %}
{% set text = fills if few or not piece.strip else "poster-text" if length < 700 else "prop" %}
{% macro cost() %}
<box stroke="ink" weight="1.6" radius="8" padding="{{ 22 if piece.size == 'page' else 8 }}" align="centre" together="yes" {{ 'width="170"' | safe if piece.size == "half" }}>
  <text style="{{ 'poster' if piece.size == 'page' else 'cost' }}" lines="1">{% for one in piece.cost %}{{ " + " if not loop.first }}{{ parts.suits([one]) }}{% endfor %}</text>
  {% if piece.cost | length == 1 %}<text style="label" lines="1" before="4">{{ say("envelope.challenge." ~ piece.cost[0].suit) }}</text>{% endif %}
  <text style="{{ 'notice' if piece.size == 'page' else 'plain' }}" before="4">{{ say("room_sign.pay") }}</text>
</box>
{% endmacro %}
{% macro words() %}
{% if piece.text %}<prose style="{{ text }}" align="{{ 'centre' if few and not large_print else 'left' }}">{{ piece.text }}</prose>{% endif %}
{% endmacro %}
<card format="1" inset="{{ 9 if piece.strip else 42 if piece.size == 'page' else 36 }}" padding="{{ '8 10 4 10' if piece.strip else padding }}" colour="ink" stroke="ink"
      weight="{{ 3 if piece.cost else 1.2 }}" radius="8" gap="{{ 4 if piece.strip else 8 }}" floor="10" least="0.4" continues="yes">
  <head align="centre">
    <text style="{{ title }}" lines="{{ 3 if length < 700 or piece.title | length > 60 else 2 if piece.title | length > 30 else 1 }}" before="0">{{ piece.title }}</text>
    <rule colour="ink" weight="1.2" before="{{ 1 if piece.strip else 6 }}"/>
    {% if not piece.strip %}<space height="8"/>{% endif %}
  </head>
  <stack grow="yes" valign="middle" gap="{{ 30 if piece.size == 'page' and not piece.strip else 12 }}">
    {% if piece.cost and piece.text and piece.size == "half" and few and not large_print %}
    <row gap="20" valign="middle">{{ cost() }}<stack>{{ words() }}</stack></row>
    {% else %}{{ words() }}{% if piece.cost %}{{ cost() }}{% endif %}{% endif %}
  </stack>
  {{ neutral_foot([piece.room, say("room_sign.under", title=piece.under) if piece.under] | select | join(" · ")) }}
</card>
