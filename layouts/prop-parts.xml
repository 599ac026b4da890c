{# format="1". The parts of things that lie about in the story's world, and of the plan for them. #}
{% from "plan-parts.xml" import step, tick %}

{# The revision mark is the neutral code, so two props that read alike cannot be told apart. #}
{% macro neutral_foot(words="") %}
<foot style="card-foot">
  <row gap="4" valign="bottom">
    <text>{{ words }}</text>
    <stack width="auto" align="right">
      <text if-continued="yes"><b>{{ say("footer.part", page=page, pages=pages) }}</b></text>
      <text style="card-rule" colour="muted">{{ revision }}</text>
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
      {% if to.papers %}<text>{{ say("plan.props.papers") }} {% for code, count in to.papers %}<b>{{ code }}</b>{{ ", " if not loop.last }}{% endfor %}</text>{% endif %}
      {% if to.door_sign or to.signs %}<text>{{ say("plan.props.signs") }} {{ ([say("kind.door-sign")] * to.door_sign + to.signs | list) | join(" · ") }}</text>{% endif %}
    </td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}
