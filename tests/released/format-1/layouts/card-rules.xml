{# The card game on one sheet. #}
{% from "parts.xml" import heading, ladder_across, masthead %}
{% macro paragraphs(key) %}{% for paragraph in each(key) %}<text after="4">{{ paragraph }}</text>{% endfor %}{% endmacro %}
<page format="1" pages="1">
  {{ masthead(say("card_rules.eyebrow"), say("card_rules.title"), event.logo) }}
  <row gap="22" reflow="yes" style="plain" after="12">
    <stack>
      {{ heading(say("card_rules.hand")) }}
      {% for paragraph in each("card_rules.hand_text", most=piece.suit_size) %}<text after="4">{{ paragraph }}</text>{% endfor %}
      {{ heading(say("card_rules.bids")) }}
      {{ paragraphs("card_rules.bids_text") }}
      <text>{{ say("card_rules.raised_ceiling" if piece.spades_raise_bids else "card_rules.ceiling") }}</text>
    </stack>
    <stack>
      {{ heading(say("card_rules.challenges")) }}
      {{ paragraphs("card_rules.challenges_text") }}
      {{ heading(say("card_rules.round")) }}
      <list marker="number" after="5">{% for step in each("card_rules.round_steps") %}<item>{{ step }}</item>{% endfor %}</list>
      <text after="5">{{ say("card_rules.sums", toughness=piece.toughness) }}</text>
      {{ ladder_across(piece.ladder, say("fight.power")) }}
    </stack>
  </row>
  <box stroke="accent" radius="5" padding="9 12" gap="4" style="plain" together="yes">
    <text style="heading">{{ say("safety.title") }}</text>
    {% for key in ["check_in", "death", "subjects"] %}<text>{{ say("safety." ~ key) }}</text>{% endfor %}
  </box>
</page>
