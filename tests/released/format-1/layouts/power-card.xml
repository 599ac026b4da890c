{# A Hero's power. #}
{% import "parts.xml" as parts %}
<card format="1" design="180 252" inset="7" padding="8 8 6 8" stroke="own" weight="1.2" radius="7" gap="6" continues="yes">
  {{ parts.card_head(say("card.power"), piece.name) }}
  <stack grow="yes" valign="middle" gap="10">
    {% if piece.text.text | length < 150 and not large_print %}<sigil name="flame" size="34" colour="line" align="centre"/>{% endif %}
    {% if piece.text %}{{ parts.card_words(piece.text, large_print) }}{% endif %}
  </stack>
  {{ parts.card_foot(slug) }}
</card>
