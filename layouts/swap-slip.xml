{# What to swap, add and take out after a change. It names pieces by kind and revision mark alone. #}
{% from "parts.xml" import masthead %}
{% import "plan-parts.xml" as parts %}
{% macro place(at) -%}
{{ say("slip.place.inside", code=at.inside) if at.inside else say("slip.place.packet", packet=at.packet) if at.packet else say("slip.place.loose") }}
{%- endmacro %}
<page format="1">
  {{ masthead(say("slip.eyebrow"), say("kind.swap-slip"), event.logo, [event.title, event.date] | select | join(" · ")) }}
  {% if not piece.sections and not piece.post_cast %}
  <text style="reading">{{ say("slip.nothing") }}</text>
  {% else %}
  {{ parts.step(say("plan.print")) }}
  {% if piece.plan.jobs %}{{ parts.printing(piece.plan) }}{% else %}<text style="plain">{{ say("slip.no_printing") }}</text>{% endif %}
  {% if piece.plan.jobs | selectattr("finish", "eq", "fold") | list %}<stack before="8">{{ parts.folding(piece.plan) }}</stack>{% endif %}

  {{ parts.step(say("slip.swap")) }}
  <text style="plain" keep="yes" after="8">{{ say("slip.how") }}</text>
  <columns>
  {% for section in piece.sections %}
  <text style="subheading">
    {% if section.envelope %}{{ say("slip.envelope", code=section.envelope) }}
    {% elif section.packet %}{{ [say("slip.packet", packet=section.packet), section.name] | select | join(" · ") }}
    {% else %}{{ say("slip.elsewhere") }}{% endif %}
  </text>
  <list marker="tick" style="small" gap="2">
    {% if section.whole == "take-out" %}
    <item>{{ say("slip.old_envelope", place=place(section.was_at)) if section.envelope else say("slip.old_packet") }}</item>
    {% else %}
    {% if section.whole == "add" %}
    <item>{{ say("slip.new_envelope", place=place(section.now_at)) if section.envelope else say("slip.new_packet") }}</item>
    {% elif section.was_at and section.now_at and section.was_at != section.now_at %}
    <item>{{ say("slip.move", was=place(section.was_at), now=place(section.now_at)) }}</item>
    {% elif section.envelope %}<item>{{ say("slip.found", place=place(section.was_at or section.now_at)) }}</item>{% endif %}
    {% for line in section.lines %}
    <item>{{ say("slip.action." ~ line.action, kind=say("kind." ~ line.kind), was=line.was, now=line.now) }}</item>
    {% endfor %}
    {% endif %}
  </list>
  {% endfor %}
  </columns>

  <stack together="yes">
  {{ parts.step(say("plan.after")) }}
  <list marker="tick" style="plain" gap="4">
    {% if piece.post_cast %}<item>{{ say("slip.post") }}</item>{% endif %}
    <item>{{ say("slip.mark") }}</item>
    <item>{{ say("slip.players") }}</item>
  </list>
  </stack>
  {% endif %}
</page>
