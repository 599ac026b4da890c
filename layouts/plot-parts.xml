{# format="1". The binder's section on plots. #}
{% from "parts.xml" import heading %}

{% macro standing(one) %}{% if one.absent or one.npc %} <span style="note">{{ say("binder.absent" if one.absent else "plot.npc") }}</span>{% endif %}{% endmacro %}
{% macro lead_in(key) %}<span style="label" colour="accent">{{ say(key) }}</span>{% endmacro %}

{# Columns are headed by name while there is room, and otherwise by number, under a key. #}
{% macro grid(grid, large_print) %}
{% set named = grid.plots | length <= 6 and not large_print %}
{% if not named %}
<stack keep="yes" before="10" after="8">
  <text style="plain">{% for plot in grid.plots %}<b>{{ plot.number }}</b>&#160;{{ plot.name }}{{ " · " if not loop.last }}{% endfor %}</text>
</stack>
{% endif %}
<table before="8" look="grid" columns="auto {{ '1 ' * grid.plots | length }}auto" align="left centre" padding="2" valign="middle">
  <tr heading="yes"><td>{{ say("binder.column.name") }}</td>{% for plot in grid.plots %}<td>{{ plot.number }}{% if named %} · {{ plot.name }}{% endif %}</td>{% endfor %}<td>{{ say("plot.in_all") }}</td></tr>
  {% for row in grid.rows %}
  <tr>
    <td>{{ row.name }}{{ standing(row) }}</td>
    {% for plot in grid.plots %}<td>{{ ("○" if row.absent else "●") if plot.number in row.plots }}</td>{% endfor %}
    <td>{% if row.plots %}{{ row.plots | length }}{% else %}<b>{{ say("fight.none") }}</b>{% endif %}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro plots(grids, large_print) %}
{% for one in grids %}{{ grid(one, large_print) }}{% endfor %}
<space height="14"/>
<columns>
  {% for one in grids %}{% for plot in one.plots %}
  {{ heading(plot.number ~ " · " ~ plot.name) }}
  <stack style="card-text" gap="4">
    {% if plot.summary %}<prose>{{ plot.summary }}</prose>{% endif %}
    {% for part in plot.parts if part.text %}
    <stack><text keep="yes"><b>{{ part.name }}</b>{{ standing(part) }}</text><prose>{{ part.text }}</prose></stack>
    {% endfor %}
    {% set others = plot.parts | rejectattr("text") | list %}
    {% if others %}<text>{{ lead_in("plot.within" if others | length == plot.parts | length else "plot.also") }} {% for part in others %}{{ part.name }}{{ standing(part) }}{{ " · " if not loop.last }}{% endfor %}</text>{% endif %}
    {% if plot.envelopes %}<text>{{ lead_in("plot.envelopes") }} {% for code, title in plot.envelopes %}<b>{{ code }}</b>&#160;{{ title }}{{ " · " if not loop.last }}{% endfor %}</text>{% endif %}
    {% if plot.notes %}<prose>{{ lead_in("binder.note") }} {{ plot.notes }}</prose>{% endif %}
    <prose>{{ lead_in("plot.no_shows") }} {{ plot.no_shows }}</prose>
  </stack>
  {% endfor %}{% endfor %}
</columns>
{% endmacro %}
