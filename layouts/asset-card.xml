{# A piece of gear, a trait or a marvel. #}
{% import "parts.xml" as parts %}
{% set asset = piece.asset %}
<card format="1" design="180 252" inset="7" padding="8 8 6" stroke="own" weight="1.2" radius="7" gap="6"
      colour="{{ piece.crest.colour if piece.crest }}" continues="yes">
  {{ parts.card_head(say("card." ~ asset.kind), asset.name) }}
  {% if asset.power or asset.toughness %}
  <row gap="8" between="line">
    {% if asset.power %}{{ parts.figure(asset.power, say("fight.power")) }}{% endif %}
    {% if asset.toughness %}{{ parts.figure(asset.toughness, say("fight.toughness")) }}{% endif %}
  </row>
  {% if asset.power and asset.suit != "clubs" %}
  <text style="card-rule" align="centre">{{ say("fight.with_attribute", attribute=say("attribute." ~ asset.suit)) }} {{ asset.symbol }}</text>
  {% endif %}
  {% endif %}
  <prose style="card-text">{{ asset.text }}</prose>
  {% if piece.crest and not asset.text %}
  <stack grow="yes" valign="middle" align="centre"><sigil name="{{ piece.crest.sigil }}" size="56" colour="line"/></stack>
  {% endif %}
  {{ parts.card_foot(slug) }}
</card>
