{# What shows of an insert once it is folded: its code, and nothing that is sealed. #}
{% set goes %}<text style="label">{{ say("envelope.cover_more" if piece.fold_up else "envelope.cover", code=piece.code) }}</text>{% endset %}
{% set unfold %}<text style="note">{{ say("insert.unfold") }}</text>{% endset %}
{% set mark %}<text style="card-foot">{{ say("footer.revision", mark=revision) }}</text>{% endset %}
{% if slot.height < 60 and slot.width > 400 %}
{# The shallow flap of an insert that shares its sheet. #}
<card format="1" inset="9" padding="0 33" valign="middle">
  <row gap="16" valign="middle">
    <text style="chapter" colour="ink" width="auto">{{ piece.code }}</text>
    <stack gap="1">{{ goes }}{{ unfold }}</stack>
    <stack width="auto">{{ mark }}</stack>
  </row>
</card>
{% else %}
<card format="1" design="220 160" inset="9" align="centre" valign="middle" gap="2">
  {{ goes }}
  <text style="cost" lines="1">{{ piece.code }}</text>
  {% if piece.sheets > 1 %}<text style="small"><b>{{ say("envelope.sheet", sheet=piece.sheet, sheets=piece.sheets) }}</b></text>{% endif %}
  {{ unfold }}
  {{ mark }}
</card>
{% endif %}
