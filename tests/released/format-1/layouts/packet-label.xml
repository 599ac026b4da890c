{# The outside of a packet, which anyone may see. #}
{% import "parts.xml" as parts %}
{% set person = piece.person %}
{% set low = slot.height < 90 %}
{% set tall = slot.width < 1.7 * slot.height and slot.height > 120 %}
{% macro number() %}
  <box width="auto" stroke="own" weight="1.3" radius="6" padding="{{ '3 5' if low or slot.width < 230 else '3 14' }}" align="centre" valign="middle" grow="yes">
    <text style="label" lines="1">{{ say("plan.column.packet") }}</text>
    <text style="{{ 'figure' if low else 'cost' }}" lines="1">{{ slug.packet }}</text>
  </box>
{% endmacro %}
{% macro words() %}
  <stack grow="yes" valign="middle" gap="1" align="{{ 'centre' if tall else 'left' }}">
    <text style="{{ 'hand' if low or slot.width < 230 else 'chapter' }}" lines="2" before="0">{{ person.name }}</text>
    {% if person.player %}<text style="plain"><b>{{ say("sheet.player", player=person.player) }}</b></text>{% endif %}
  </stack>
  <rule colour="own" before="2" after="3"/>
  <row gap="4" style="card-foot" valign="bottom">
    <text>{{ event.title }}</text>
    <text width="auto">{{ say("footer.revision", mark=revision) }}</text>
  </row>
{% endmacro %}
<card format="1" design="{{ '189 72' if low else '180 140' if tall else '180 108' if slot.width < 230 else '270 108' }}" inset="{{ 12 if slot.height > 130 else 9 }}" colour="{{ person.crest.colour if person.crest }}">
  {% if slot.height < 50 %}
  <row gap="4" valign="middle" grow="yes">
    <text width="auto" style="figure">{{ slug.packet }}</text>
    <text style="card-title" lines="2">{{ person.name }}</text>
    <text width="auto" style="card-foot">{{ revision }}</text>
  </row>
  {% elif tall %}
  {{ number() }}
  <stack grow="yes" before="4">{{ words() }}</stack>
  {% else %}
  <row gap="10" grow="yes">
    {{ number() }}
    <stack>{{ words() }}</stack>
  </row>
  {% endif %}
</card>
