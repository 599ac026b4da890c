{# format="1". An Order's public write-up. #}

{% macro write_up(order, sigil_size, style, large_print) %}
{% set align = "left" if large_print else "centre" %}
<stack align="{{ align }}" gap="3">
  <sigil name="{{ order.crest.sigil }}" size="{{ 64 if large_print else sigil_size }}" after="10"/>
  <text style="label">{{ say("order.eyebrow") }}</text>
  <text style="title" lines="2">{{ order.crest.name }}</text>
  <text style="lead">{{ order.motto }}</text>
</stack>
<rule colour="own" weight="1.8" double="yes" before="10" after="10"/>
{% if order.archetypes or order.virtues or order.aliases %}
<row gap="{{ 8 if large_print else 20 }}" between="line" reflow="yes">
  {% for key, names in [("archetypes", order.archetypes), ("virtues", order.virtues), ("aliases", order.aliases)] if names %}
  <stack align="{{ align }}" gap="2" share="{{ 3 if key == 'archetypes' else 2 }}">
    <text style="label">{{ say("order." ~ key) }}</text>
    <text style="small">{{ names | join(", ") }}</text>
  </stack>
  {% endfor %}
</row>
<rule before="10" after="14"/>
{% endif %}
<prose style="{{ style }}" align="{{ align if style == 'poster-text' else 'left' }}">{{ order.description }}</prose>
{% endmacro %}
