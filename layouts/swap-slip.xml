{# What to swap, add and take out after a change. It names a piece by its kind, its mark and any public name. #}
{% from "parts.xml" import masthead %}
{% import "plan-parts.xml" as parts %}
{% macro place(at) -%}
{{ say("slip.place.inside", code=at.inside) if at.inside else say("slip.place.packet", packet=at.packet) if at.packet else say("slip.place.loose") }}
{%- endmacro %}
{% set style = piece.plan.envelope_style %}
{% macro kind(line) -%}
{{ say("slip.named", kind=bare_kind(line), name=line.name) if line.name else bare_kind(line) }}
{%- endmacro %}
{% macro bare_kind(line) -%}
{{ say("slip.fold_up") if (style, line.kind) == ("fold-up", "envelope-insert")
  else say("slip.direct") if (style, line.kind) == ("direct", "envelope-label")
  else say("slip.binder_cast") if (line.file, line.kind) == ("binder", "cast-list")
  else say("slip.section", kind=say("kind." ~ line.kind), letter=line.section) if line.section
  else say("kind." ~ line.kind) }}
{%- endmacro %}
{% macro marked(mark, count) -%}
{{ say("slip.copies", mark=mark, count=count) if count > 1 else mark }}
{%- endmacro %}
{% macro action(line) -%}
{% set outside = line.kind == ("envelope-insert" if style == "fold-up" else "envelope-label") %}
{% set how = line.action if line.action != "swap" else "replace" if line.kind == "stapled-note" or outside and style == "fold-up"
  else "rehouse" if outside and style == "direct"
  else "cover" if outside or line.kind == "packet-label" else "swap" %}
{{ say("slip.action." ~ how, kind=kind(line), was=marked(line.was, line.old_copies), now=marked(line.now, line.copies)) }}
{%- endmacro %}
{% macro fresh(section) -%}
{% for line in section.lines if line.now %}{{ say("slip.fresh_badges" if line.action == "badges" else "slip.fresh", kind=kind(line), now=marked(line.now, line.copies)) }}{{ "." if loop.last else "; " }}{% endfor %}
{%- endmacro %}
{% macro stale() %}
{# When everyone's sheet is renewed, the list would show whose has really changed. #}
{% if piece.sections | sum(attribute="lines", start=()) | selectattr("action", "eq", "renew") | list %}<item>{{ say("slip.stale_all") }}</item>{% else %}
<item>
  {{ say("slip.stale", count=piece.stale | length) }}
  <list style="small" gap="1" before="3">
    {% for file in piece.stale %}<item><b>{{ file.path }}</b> · {{ file.name }}{% if file.player %} ({{ file.player }}){% endif %}</item>{% endfor %}
  </list>
</item>
{% endif %}
{% endmacro %}
<page format="1">
  {{ masthead(say("slip.eyebrow"), say("kind.swap-slip"), event.logo, [event.title, event.run, event.date] | select | join(" · ")) }}
  {% if piece.partial %}<text style="plain" after="8">{{ say("slip.partial") }}</text>{% endif %}
  {% set sections = piece.sections | rejectattr("notes") | list %}
  {% for section in piece.sections if section.notes %}
  <box stroke="ink" radius="5" padding="8 10" gap="4" after="8" style="plain">
    <text style="label" keep="yes">{{ say("slip.notes") }}</text>
    {% for line in section.lines %}<text>{{ action(line) }}</text>{% endfor %}
  </box>
  {% endfor %}
  {% if not sections and not piece.post_cast %}
  <text style="reading">{{ say("slip.no_paper" if piece.stale or piece.sections else "slip.nothing") }}</text>
  {% if piece.stale %}<list marker="tick" style="plain" before="6">{{ stale() }}</list>{% endif %}
  {% else %}
  {{ parts.step(say("plan.print")) }}
  {% if piece.plan.jobs %}
  <text style="plain" after="4">{{ say("slip.beside") }}</text>
  {{ parts.printing_in_large_print(piece.plan, first_time=False) if large_print else parts.printing(piece.plan, first_time=False) }}
  {% else %}<text style="plain">{{ say("slip.no_printing") }}</text>{% endif %}
  {% if piece.plan.jobs | selectattr("finish", "eq", "fold") | list %}
  {{ parts.step(say("slip.fold")) }}
  <list marker="number" style="plain" gap="2">{{ parts.folding(piece.plan) }}</list>
  {% endif %}

  {% if piece.plan.jobs | selectattr("finish", "eq", "staple") | list %}
  {{ parts.step(say("plan.make_notes")) }}
  <list marker="number" style="plain" gap="2">{% for step in each("plan.staple") %}<item>{{ step }}</item>{% endfor %}</list>
  <text style="plain" before="4">{{ say("slip.staple_last") }}</text>
  {% endif %}

  {% if sections %}
  {{ parts.step(say("slip.swap")) }}
  <text style="plain" keep="yes" after="8">{{ say("slip.how") }}</text>
  <columns>
  {% for section in sections %}
  <stack together="yes">
  <text style="subheading">
    {% if section.envelope %}{{ say("slip.note" if section.stapled else "slip.envelope", code=section.envelope) }}
    {% elif section.packet %}{{ [say("slip.packet", packet=section.packet), section.name] | select | join(" · ") }}
    {% else %}{{ section.room or say("slip.elsewhere") }}{% endif %}
  </text>
  {% set moves = section.was_at and section.now_at and section.was_at != section.now_at %}
  {% if section.envelope and section.whole not in ("add", "take-out") and (section.old_code or not moves) %}
  <text style="small" after="2">{{ say("slip.found", place=place(section.was_at)) }} {{ say("slip.old_code", code=section.old_code) if section.old_code }}</text>
  {% endif %}
  <list marker="tick" style="small" gap="2">
    {% if section.whole == "take-out" %}
    <item>{{ say("slip.old_envelope", place=place(section.was_at)) if section.envelope else say("slip.old_packet") }}</item>
    {% elif section.whole == "add" %}
    <item>{{ say("slip.new_note" if section.stapled else "slip.new_envelope", place=place(section.now_at)) if section.envelope else say("slip.new_packet") }} {{ fresh(section) }}</item>
    {% elif section.whole == "swap" and section.packet %}
    <item>{{ say("slip.all_new") }} {{ fresh(section) }}</item>
    {% else %}
    {% if moves %}<item>{{ say("slip.move", was=place(section.was_at), now=place(section.now_at)) }}</item>{% endif %}
    {% for line in section.lines %}<item>{{ action(line) }}</item>{% endfor %}
    {% endif %}
  </list>
  </stack>
  {% endfor %}
  </columns>
  {% endif %}

  <stack together="yes">
  {{ parts.step(say("plan.after")) }}
  <list marker="tick" style="plain" gap="4">
    {% if piece.post_cast %}<item>{{ say("slip.post") }}</item>{% endif %}
    <item>{{ say("slip.mark") }}</item>
    {% if piece.sections | selectattr("packet") | selectattr("whole", "eq", "take-out") | list %}<item>{{ say("slip.withdrawn_pdf") }}</item>{% endif %}
    {% if piece.stale %}{{ stale() }}{% endif %}
  </list>
  </stack>
  {% endif %}
</page>
