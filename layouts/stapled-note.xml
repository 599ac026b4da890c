{# What is inside a stapled note or a notebook's page. If it runs on, a larger note is tried. #}
{% import "parts.xml" as parts %}
{% set words = "card-brief" if slot.height < 200 else "notice" %}
<card format="1" inset="9" gap="5" continues="yes" floor="10">
  <prose style="{{ words }}">{{ piece.contents }}</prose>
  {% if piece.consequence %}
  <box bar="accent" padding="1 0 1 7" gap="1">
    <text style="label" colour="accent" keep="yes">{{ say("envelope.consequence") }}</text>
    <prose style="{{ words }}">{{ piece.consequence }}</prose>
  </box>
  {% endif %}
  {% if piece.items or piece.envelopes or piece.papers %}
  <text style="small">
    <b>{{ say("envelope.also") }}</b>
    {% if piece.papers %}{{ say("envelope.papers", count=piece.papers) }}{{ "; " if piece.items or piece.envelopes }}{% endif %}
    {% for item in piece.items %}{{ parts.item_name(item) }}{{ "; " if piece.envelopes or not loop.last }}{% endfor %}
    {{ piece.envelopes | join("; ") }}
  </text>
  {% endif %}
  <foot style="card-foot">
    <row gap="4" valign="bottom">
      <text><b>{{ piece.code }}</b></text>
      <text width="auto" if-continued="yes"><b>{{ say("footer.part", page=page, pages=pages) }}</b></text>
      <text width="auto">{{ say("footer.revision", mark=revision) }}</text>
    </row>
  </foot>
</card>
