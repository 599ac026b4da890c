{# What shows of an insert once it is folded: its code, and nothing that is sealed. #}
<card format="1" design="220 160" inset="9" align="centre" valign="middle" gap="2">
  <text style="label">{{ say("envelope.cover_more" if piece.fold_up else "envelope.cover", code=piece.code) }}</text>
  <text style="cost" lines="1">{{ piece.code }}</text>
  {% if piece.sheets > 1 %}<text style="small"><b>{{ say("envelope.sheet", sheet=piece.sheet, sheets=piece.sheets) }}</b></text>{% endif %}
  <text style="note">{{ say("insert.unfold") }}</text>
  <text style="card-foot">{{ say("footer.revision", mark=revision) }}</text>
</card>
