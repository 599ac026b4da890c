{# format="1". The parts that the organiser's plan and the swap slip share. #}

{% macro step(words) %}
<stack keep="yes" before="20" after="7"><text style="chapter" bookmark="1">{{ words }}</text><rule colour="own" weight="1" before="1"/></stack>
{% endmacro %}

{% macro stationery(plan) %}
{% if plan.paper_sheets %}<item>{{ say("plan.paper", count=plan.paper_sheets, paper=plan.paper) }}</item>{% endif %}
{% if plan.card_sheets %}<item>{{ say("plan.card", count=plan.card_sheets, paper=plan.paper) }}</item>{% endif %}
{% for stock, sheets in plan.ready_cut %}<item>{{ say("plan.ready_cut", count=sheets, stock=stock) }}</item>{% endfor %}
{% endmacro %}

{% macro printing(plan) %}
<list style="plain" gap="2" after="8">
  <item>{{ say("plan.one_sided") if plan.duplex == "off" else say("plan.two_sided", flip=say("plan.flip." ~ plan.duplex)) }}</item>
  {% for setting in each("plan.settings") %}<item>{{ setting }}</item>{% endfor %}
</list>
<table columns="auto auto auto auto 1" align="left left left right left" reflow="yes">
  <tr heading="yes">{% for key in ["file", "stock", "sides", "sheets", "then"] %}<td>{{ say("plan.column." ~ key) }}</td>{% endfor %}</tr>
  {% for job in plan.jobs %}
  <tr>
    <td><list marker="tick"><item><b>{{ job.path }}</b></item></list></td>
    <td>{{ say("plan.medium." ~ job.medium, paper=plan.paper, stock=job.stock) }}</td>
    <td>{{ say("plan.sides." ~ job.duplex) }}</td>
    <td><b>{{ job.sheets }}</b></td>
    <td>
      {% if job.skipped %}<b>{{ say("plan.skipped", count=job.skipped) }}</b>{% endif %}
      {% if job.finish %}{{ say("plan.finish." ~ job.finish) }}
      {% elif job.medium == "paper" %}{{ say("plan.purpose." ~ job.stem) }}{% endif %}
    </td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro folding(plan) %}
<text style="plain" after="5">
  {% if plan.fold_up %}{{ say("plan.fold_up") }}
  {% else %}{{ say("plan.cut_insert") if plan.cut_out }} {{ say("plan.fold_insert") }} {{ say("plan.fold_across") if plan.folds_across > 1 }}{% endif %}
</text>
{% endmacro %}
