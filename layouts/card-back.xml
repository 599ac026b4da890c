{# The `back` of a card, to show to someone else. `piece` is that prose, and nothing more. #}
{% import "parts.xml" as parts %}
{% from "prop-parts.xml" import neutral_foot %}
<card format="1" design="180 252" inset="7" padding="10 10 11 10" stroke="line" weight="1.2" radius="7" gap="6"
      colour="ink" continues="yes">
  <stack grow="yes" valign="middle">{{ parts.card_words(piece, large_print) }}</stack>
  {{ neutral_foot() }}
</card>
