{# format="1". The parts that the organiser's plan and the swap slip share. #}

{% macro step(words) %}
<stack keep="yes" before="20" after="7"><text style="chapter" bookmark="1">{{ words }}</text><rule colour="own" weight="1" before="1"/></stack>
{% endmacro %}

{% macro tick(words="") -%}
<row gap="5"><tick/><text>{{ words }}</text></row>
{%- endmacro %}

{% macro stationery(plan) %}
{% if plan.paper_sheets %}<item>{{ say("plan.paper", count=plan.paper_sheets, paper=plan.paper) }}</item>{% endif %}
{% if plan.card_sheets %}<item>{{ say("plan.card", count=plan.card_sheets, paper=plan.paper) }}</item>{% endif %}
{% for stock, avery, sheets in plan.ready_cut %}
{% set names = plan.jobs | selectattr("medium", "eq", "ready-cut") | selectattr("stock", "eq", stock) | map(attribute="path") | map("replace", "print/", "") | list %}
<item>{{ say("plan.avery" if avery else "plan.ready-cut", count=sheets, stock=stock, files=listing(names)) }}</item>
{% endfor %}
{% endmacro %}

{% macro medium(job, plan) %}{{ say("plan.medium." ~ ("avery" if job.avery else job.medium), paper=plan.paper, stock=job.stock) }}{% endmacro %}
{% macro then(job) %}
{% if job.skipped %}<b>{{ say("plan.skipped") }}</b> {% endif %}
{{ say("plan.finish." ~ job.finish, stock=job.stock) if job.finish else say("plan.purpose." ~ job.stem) }}
{% endmacro %}

{% macro settings(plan, first_time) %}
<list style="plain" gap="2" after="8">
  <item>{{ say("plan.jobs", count=plan.loads | length) }}</item>
  <item>{{ say("plan.one_sided") if plan.duplex == "off" else say("plan.two_sided", flip=say("plan.flip." ~ plan.duplex)) }}</item>
  {% for setting in each("plan.settings") %}<item>{{ setting }}</item>{% endfor %}
  {% if first_time and plan.ready_cut %}<item>{{ say("plan.try_labels", paper=plan.paper) }}</item>{% endif %}
  {% for job in plan.jobs if job.skipped %}<item>{{ say("plan.used_sheet", file=job.path, count=job.skipped) }}</item>{% endfor %}
</list>
{% endmacro %}

{% macro sheets_of(pile) %}{{ pile.first_sheet }}{% if pile.sheets > 1 %}–{{ pile.first_sheet + pile.sheets - 1 }}{% endif %}{% endmacro %}

{% macro printing_in_large_print(plan, first_time=True) %}
{{ settings(plan, first_time) }}
{% for job in plan.loads %}
<stack style="plain" gap="3" after="3" before="6" keep="yes" together="yes">
  <rule after="3"/>
  <row gap="5"><tick/><text>
    <b>{{ job.path }}</b> · {{ say("plan.sheets", count=job.sheets) }} · {{ medium(job, plan) }}
    {% if plan.duplex != "off" %}<br/>{{ say("plan.column.sides") }}: {{ say("plan.sides." ~ job.duplex) }}{% endif %}
    {% if job.for_storytellers %}<br/>{{ say("plan.unread") }}{% endif %}
  </text></row>
</stack>
{% for pile in job.piles %}
<box padding="0 0 0 24" style="plain" after="4" together="yes">
  <text>{{ say("plan.at_sheets", count=pile.sheets, sheets=sheets_of(pile)) }} <b>{{ pile.path }}</b>{% if not job.for_storytellers %} · {{ then(pile) }}{% endif %}</text>
</box>
{% endfor %}
{% endfor %}
{% endmacro %}

{% macro printing(plan, first_time=True) %}
{{ settings(plan, first_time) }}
{% for job in plan.loads %}
<stack together="yes" after="7">
  <box fill="tint" radius="3" padding="4 6" style="plain">
    <row gap="5"><tick/><text><b>{{ job.path }}</b> · {{ medium(job, plan) }} · {{ say("plan.column.sides") }}: {{ say("plan.sides." ~ job.duplex) }}</text><text width="auto"><b>{{ say("plan.sheets", count=job.sheets) }}</b></text></row>
    {% if job.for_storytellers %}<text style="small" before="2">{{ say("plan.unread") }}</text>{% endif %}
  </box>
  <table columns="5 9 14" padding="2">
    {% for pile in job.piles %}
    <tr><td>{{ say("plan.at_sheets", count=pile.sheets, sheets=sheets_of(pile)) }}</td><td>{{ pile.path }}</td><td>{{ then(pile) }}</td></tr>
    {% endfor %}
  </table>
</stack>
{% endfor %}
{% endmacro %}

{# The items of a numbered list. #}
{% macro folding(plan) %}
{% if plan.cut_out %}<item>{{ say("plan.cut_insert") }}</item>{% endif %}
{% for fold in each("plan.fold_up" if plan.envelope_style == "fold-up" else "plan.fold_insert") %}<item>{{ fold }}</item>{% endfor %}
{% if plan.folds_across > 1 %}<item>{{ say("plan.fold_across", count=plan.folds_across - 1) }}</item>{% endif %}
{% endmacro %}
