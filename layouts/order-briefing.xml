{# An Order's write-up in a member's packet, with what only members know. #}
{% from "order-parts.xml" import write_up %}
<page format="1" colour="{{ piece.order.crest.colour }}" margin="66" pages="1" notes="{{ say('sheet.notes') }}">
  {{ write_up(piece.order, 84 if piece.briefing else 150, "body" if piece.briefing else "reading", large_print) }}
  {% if piece.briefing %}
  <box stroke="own" radius="5" padding="10 12" before="16" gap="5">
    <text style="label" colour="own" keep="yes">{{ say("order.briefing") }}</text>
    <prose>{{ piece.briefing }}</prose>
  </box>
  {% endif %}
</page>
