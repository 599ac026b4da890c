{# For a first-time player: the event's introduction, then the setting. #}
{% from "parts.xml" import heading, masthead %}
<page format="1" pages="1" notes="{{ say('sheet.notes') }}" margin="{{ 78 if large_print and not piece.crests else 48 }}">
  {{ masthead([say("primer.eyebrow"), event.date, event.venue, event.canton] | select | join(" · "), event.title, event.logo, event.subtitle) }}
  {% if piece.crests %}
  <columns after="16">
    {% if piece.introduction %}<prose>{{ piece.introduction }}</prose>{% endif %}
    {% if piece.cast_is_posted %}<text before="6"><i>{{ say("primer.posted") }}</i></text>{% endif %}
    {{ heading(say("primer.setting")) }}
    {% for paragraph in each("primer.lore") %}<text after="6">{{ paragraph }}</text>{% endfor %}
    <box fill="tint" radius="5" padding="8 10" before="8" together="yes">
      <text style="subheading" after="4">{{ say("codex.title") }}</text>
      <list marker="number" style="small">{% for duty in each("codex.duties") %}<item>{{ duty }}</item>{% endfor %}</list>
    </box>
  </columns>
  <stack together="yes">
    {{ heading(say("primer.orders")) }}
    <text style="small" after="8">{{ say("primer.orders_note") }}</text>
    <row gap="10" reflow="yes">
      {% for crest in piece.crests %}
      {% set named %}
      <text style="small"><b>{{ crest.name }}</b></text>
      <text style="caption">{{ piece.mottoes[loop.index0] }}</text>
      {% endset %}
      {% if large_print %}
      <row gap="12" valign="middle"><sigil name="{{ crest.sigil }}" size="44" colour="ink"/><stack>{{ named }}</stack></row>
      {% else %}
      <stack align="centre" gap="2"><sigil name="{{ crest.sigil }}" size="44" colour="ink" after="4"/>{{ named }}</stack>
      {% endif %}
      {% endfor %}
    </row>
  </stack>
  {% else %}
  <prose style="{{ 'prop' if piece.introduction.text | length < 1200 else 'reading' }}">{{ piece.introduction }}</prose>
  {% if piece.cast_is_posted %}<text before="10"><i>{{ say("primer.posted") }}</i></text>{% endif %}
  {% endif %}
  {% if event.system == "none" %}
  {# In Invictus this is on the rules page. #}
  <box stroke="accent" radius="5" padding="9 12" gap="4" before="10" style="plain" together="yes">
    <text style="heading">{{ say("safety.title") }}</text>
    <text>{{ say("safety.check_in") }}</text>
  </box>
  {% endif %}
</page>
