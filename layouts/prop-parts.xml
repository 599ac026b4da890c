{# format="1". The parts of things that lie about in the story's world, and of the plan for them. #}
{% from "plan-parts.xml" import step, tick %}

{# The revision mark is the neutral code, so two props that read alike cannot be told apart. #}
{% macro neutral_foot(words="", code="") %}
<foot style="card-foot">
  <row gap="4" valign="bottom">
    <text>{{ words }}</text>
    <stack width="auto" align="right">
      <text if-continued="yes"><b>{{ say("footer.part", page=page, pages=pages) }}</b></text>
      {% if code %}<text style="code">{{ code }}</text>{% else %}<text style="card-rule" colour="muted">{{ revision }}</text>{% endif %}
    </stack>
  </row>
</foot>
{% endmacro %}

{% macro destinations(all, large_print) %}
{{ step(say("plan.props.heading")) }}
{% if all | selectattr("cards") | list or all | selectattr("papers") | list %}<text style="plain" after="6" keep="yes">{{ say("plan.props.codes") }}</text>{% endif %}
{% if all | rejectattr("packet") | rejectattr("envelope") | list %}<text style="plain" after="6" keep="yes">{{ say("plan.props.rooms") }}</text>{% endif %}
<table columns="{{ '1 2' if large_print else '1 3' }}">
  <tr heading="yes"><td>{{ say("plan.props.keep_for") }}</td><td>{{ say("plan.props.what") }}</td></tr>
  {% for to in all %}
  <tr>
    <td>{{ tick(say("slip.envelope", code=to.envelope) if to.envelope else say("slip.packet", packet=to.packet) if to.packet else to.room or say("plan.props.nowhere")) }}</td>
    <td>
      {% if to.cards %}<text>{{ say("plan.props.cards") }} {% for code, count in to.cards %}<b>{{ code }}</b>{% if count > 1 %}&#160;×{{ count }}{% endif %}{{ ", " if not loop.last }}{% endfor %}</text>{% endif %}
      {% if to.papers %}<text>{{ say("plan.props.papers" if to.packet else "plan.props.handouts") }} {% for code, count in to.papers %}<b>{{ code }}</b>{% if count > 1 %}&#160;×{{ count }}{% endif %}{{ ", " if not loop.last }}{% endfor %}</text>{% endif %}
      {% if to.door_sign or to.signs %}<text>{{ say("plan.props.signs") }} {{ ([say("kind.door-sign")] * to.door_sign + to.signs | list) | join(" · ") }}</text>{% endif %}
    </td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro counted(one) %}{{ one.code }}{% if one.count > 1 %}&#160;×{{ one.count }}{% endif %}{% endmacro %}

{% macro goes(one) -%}
{{ say("plan.goes_inside", code=one.inside) if one.inside else say("plan.goes_in_packet", packet=one.packet) if one.packet else say("plan.goes_out") }}
{%- endmacro %}

{% macro stapled_notes(piles, coded, large_print) %}
{% set notes = piles | sum(attribute="notes", start=()) %}
<stack together="yes" keep="yes">
{{ step(say("plan.make_notes")) }}
<list marker="number" style="plain" gap="2" after="6">{% for line in each("plan.staple") %}<item>{{ line }}</item>{% endfor %}</list>
</stack>
{% for one in notes if one.cards or one.papers or one.holds or one.sheets > 1 %}
{% if loop.first %}<text style="plain" after="4" keep="yes">{{ say("plan.fill_notes") }} {{ say("plan.props.sealed" if coded else "plan.sealed_cards") if notes | selectattr("cards") | list }}</text>{% endif %}
{% set things = [say("plan.note_cards", count=one.cards) if one.cards, say("plan.papers", count=one.papers) if one.papers, say("plan.note_sheets", count=one.sheets - 1) if one.sheets > 1] | select | list %}
<stack style="plain" after="{{ 8 if loop.last else 2 }}">{{ tick(say("plan.fill_note", code=say("plan.each", code=one.code) if one.count > 1 else one.code, things=listing(things + one.holds | list))) }}</stack>
{% endfor %}
<table columns="{{ '1 2' if large_print else '1 3' }}">
  <tr heading="yes"><td>{{ say("plan.column.goes") }}</td><td>{{ say("file.stapled") }}</td></tr>
  {% set across = 2 if large_print else 5 %}
  {% for pile in piles %}
  <tr>
    <td>{{ goes(pile) }}</td>
    <td>{% for some in pile.notes | batch(across, none) %}<row gap="4">{% for one in some %}<stack>{{ tick(counted(one)) if one }}</stack>{% endfor %}{% for _ in range(across - some | length) %}<stack/>{% endfor %}</row>{% endfor %}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}
