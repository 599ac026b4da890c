{# An item, for a packet, an envelope or a room. One is printed for each of its count. #}
{% import "parts.xml" as parts %}
{% from "prop-parts.xml" import neutral_foot %}
<card format="1" design="180 252" inset="7" padding="8 8 11 8" stroke="own" weight="1.2" radius="7" gap="6"
      colour="ink" continues="yes">
  {{ parts.card_head(say("card.item") if piece.count == 1 else say("card.copies", count=piece.count), piece.name) }}
  <stack grow="yes" valign="middle" gap="10">
    {% if piece.image %}<image of="{{ piece.image }}" alt="{{ piece.name }}" height="{{ 90 if piece.text else 150 }}" align="centre"/>
    {% elif piece.text.text | length < 150 and not large_print %}<sigil name="star" size="34" colour="line" align="centre"/>{% endif %}
    {% if piece.text %}{{ parts.card_words(piece.text, large_print) }}{% endif %}
  </stack>
  {% if piece.tags %}<box fill="tint" stroke="ink" weight="0.6" radius="3" padding="3 6"><text style="label" colour="ink" align="centre">{{ piece.tags | join(" · ") }}</text></box>{% endif %}
  {{ neutral_foot(code=piece.code) if piece.code else neutral_foot() }}
</card>
