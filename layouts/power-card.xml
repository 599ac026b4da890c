{# A Hero's power. #}
{% import "parts.xml" as parts %}
<card format="1" design="180 252" inset="7" padding="8 8 6" stroke="own" weight="1.2" radius="7" gap="6" continues="yes">
  {{ parts.card_head(say("card.power"), piece.name) }}
  <prose style="card-text">{{ piece.text }}</prose>
  {{ parts.card_foot(slug) }}
</card>
