{# A piece of gear, a trait or a marvel. #}
{% import "parts.xml" as parts %}
{% set asset = piece.asset %}
<card format="1" design="180 252" inset="7" padding="8 8 11 8" stroke="own" weight="1.2" radius="7" gap="6" continues="yes">
  {{ parts.card_head(say("card." ~ asset.kind), asset.name) }}
  <stack grow="yes" valign="middle" gap="10">
    {% if asset.power or asset.toughness %}
    <row gap="8" between="line">
      {% if asset.power %}{{ parts.figure(asset.power, say("fight.power"), style="attribute") }}{% endif %}
      {% if asset.toughness %}{{ parts.figure(asset.toughness, say("fight.toughness"), style="attribute") }}{% endif %}
    </row>
    {% endif %}
    {% if asset.power and asset.suit != "clubs" %}
    <text style="card-rule" align="centre">{{ say("fight.with_attribute", attribute=say("attribute." ~ asset.suit)) }} {{ asset.symbol }}</text>
    {% endif %}
    {% if asset.text %}{{ parts.card_words(asset.text, large_print) }}
    {% else %}<sigil name="{{ 'key' if asset.kind == 'gear' else 'star' }}" size="48" colour="line" align="centre"/>{% endif %}
  </stack>
  {{ parts.card_foot(slug) }}
</card>
