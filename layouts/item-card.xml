{# An item, for a packet or an envelope. One is printed for each of its count. #}
{% import "parts.xml" as parts %}
<card format="1" design="180 252" inset="7" padding="8 8 6" stroke="own" weight="1.2" radius="7" gap="6"
      colour="ink" continues="yes">
  {{ parts.card_head(say("card.item") if piece.count == 1 else say("card.copies", count=piece.count), piece.name) }}
  {% if piece.image %}<image of="{{ piece.image }}" height="{{ 90 if piece.text else 150 }}" align="centre"/>{% endif %}
  <prose style="card-text">{{ piece.text }}</prose>
  {{ parts.card_foot(slug) }}
</card>
