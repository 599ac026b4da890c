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
  <item>{{ say("plan.one_sided") if plan.duplex == "off" else say("plan.two_sided", flip=say("plan.flip." ~ plan.duplex)) }}</item>
  {% for setting in each("plan.settings") %}<item>{{ setting }}</item>{% endfor %}
  {% if first_time and plan.ready_cut %}<item>{{ say("plan.try_labels", paper=plan.paper) }}</item>{% endif %}
  {% for job in plan.jobs if job.skipped %}<item>{{ say("plan.used_sheet", file=job.path, count=job.skipped) }}</item>{% endfor %}
</list>
{% endmacro %}

{% macro printing_in_large_print(plan, first_time=True) %}
{{ settings(plan, first_time) }}
{% for job in plan.jobs %}
<stack together="yes" style="plain" gap="2" after="6">
  <rule after="3"/>
  <row gap="5"><tick/><text>
    <b>{{ job.path }}</b> · {{ say("plan.sheets", count=job.sheets) }} · {{ medium(job, plan) }}<br/>
    {% if plan.duplex != "off" %}{{ say("plan.column.sides") }}: {{ say("plan.sides." ~ job.duplex) }} · {% endif %}{{ then(job) }}
  </text></row>
</stack>
{% endfor %}
{% endmacro %}

{% macro printing(plan, first_time=True) %}
{{ settings(plan, first_time) }}
<table columns="auto auto auto auto 1" align="left left left centre left" reflow="yes">
  <tr heading="yes">{% for key in ["file", "stock", "sides", "sheets", "then"] %}<td>{{ say("plan.column." ~ key) }}</td>{% endfor %}</tr>
  {% for job in plan.jobs %}
  <tr>
    <td><row gap="5"><tick/><text><b>{{ job.path }}</b></text></row></td>
    <td>{{ medium(job, plan) }}</td>
    <td>{{ say("plan.sides." ~ job.duplex) }}</td>
    <td><b>{{ job.sheets }}</b></td>
    <td>{{ then(job) }}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{# The items of a numbered list. #}
{% macro folding(plan) %}
{% if plan.cut_out %}<item>{{ say("plan.cut_insert") }}</item>{% endif %}
{% for fold in each("plan.fold_up" if plan.envelope_style == "fold-up" else "plan.fold_insert") %}<item>{{ fold }}</item>{% endfor %}
{% if plan.folds_across > 1 %}<item>{{ say("plan.fold_across", count=plan.folds_across - 1) }}</item>{% endif %}
{% endmacro %}
