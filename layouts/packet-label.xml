{# The outside of a packet, which anyone may see. #}
{% import "parts.xml" as parts %}
{% set person = piece.person %}
{% set tiny = slot.height < 50 %}
<card format="1" design="{{ '200 72' if slot.height < 90 else '280 108' }}" inset="9" colour="{{ person.crest.colour if person.crest }}">
  {% if tiny %}
  <row gap="4" valign="middle" grow="yes">
    <text width="auto" style="code">{{ slug.packet }}</text>
    <text style="card-title" lines="1">{{ person.name }}</text>
    <text width="auto" style="card-foot">{{ revision }}</text>
  </row>
  {% else %}
  <row gap="10" grow="yes">
    <box width="{{ 48 if slot.height < 90 else 66 }}" stroke="own" weight="1.2" radius="6" padding="3" align="centre" valign="middle">
      <text style="label" lines="1">{{ say("plan.column.packet") }}</text>
      <text style="figure" lines="1">{{ slug.packet }}</text>
    </box>
    <stack>
      <stack grow="yes" valign="middle" gap="1">
        <text style="hand" lines="2">{{ person.name }}</text>
        {% if person.player %}<text style="plain">{{ say("sheet.player", player=person.player) }}</text>{% endif %}
      </stack>
      <rule before="2" after="3"/>
      <row gap="4" style="card-foot" valign="bottom">
        <text>{{ event.title }}</text>
        <text width="auto">{{ say("footer.revision", mark=revision) }}</text>
      </row>
    </stack>
  </row>
  {% endif %}
</card>
