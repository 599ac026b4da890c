{# What is inside an envelope. A long one runs on to more sheets. #}
{% import "parts.xml" as parts %}
{% set roomy = slot.width > 400 %}
<card format="1" inset="9" padding="{{ '12 24 0 24' if roomy else 2 }}" gap="{{ 10 if roomy else 5 }}" continues="yes" floor="{{ 11 if roomy else 9.5 }}">
  <head>
    <text style="eyebrow">{{ say("envelope.eyebrow", code=piece.code) }}</text>
    <text style="{{ 'chapter' if roomy else 'card-title' }}" lines="2" before="0">{{ piece.title }}</text>
    <rule colour="own" weight="1.6" double="yes" before="4"/>
  </head>
  <prose style="{{ 'notice' if roomy else 'card-text' }}">{{ piece.contents }}</prose>
  {% if piece.consequence %}
  <box stroke="accent" radius="5" padding="7 9" gap="3">
    <text style="label" colour="accent" keep="yes">{{ say("envelope.consequence") }}</text>
    <prose style="{{ 'notice' if roomy else 'card-text' }}">{{ piece.consequence }}</prose>
  </box>
  {% endif %}
  {% if piece.items or piece.envelopes or piece.papers %}
  <text style="{{ 'plain' if roomy else 'small' }}">
    <b>{{ say("envelope.also") }}</b>
    {% if piece.papers %}{{ say("envelope.papers", count=piece.papers) }}{{ "; " if piece.items or piece.envelopes }}{% endif %}
    {% for item in piece.items %}{{ parts.item_name(item) }}{{ "; " if piece.envelopes or not loop.last }}{% endfor %}
    {% for code in piece.envelopes %}{{ code if code in piece.notebook_pages else say("envelope.inner", code=code) }}{{ "; " if not loop.last }}{% endfor %}
  </text>
  {% endif %}
  {{ parts.card_foot(slug) }}
</card>
