{# The words of the printer's test sheet, in three parts that leave room for its scales. #}
{% set setting = "back_offset" if piece.back else "offset" %}
<card format="1" inset="9" colour="ink" gap="6">
  {% if piece.part == "head" %}
  <stack>
    <text style="eyebrow">{{ say("calibration.eyebrow.back" if piece.back else "calibration.eyebrow.front") }}</text>
    <text style="title">{{ say("calibration.title") }}</text>
    <rule colour="own" weight="1.8" double="yes" before="4" after="6"/>
  </stack>
  <text style="plain">{{ say("calibration.one_side") if piece.back else say("calibration.size", paper=piece.paper) }}</text>
  {% if not piece.back and piece.duplex != "off" %}
  <text style="plain">{{ say("calibration.both_sides", flip=say("plan.flip." ~ piece.duplex)) }}</text>
  {% endif %}
  {% elif piece.part == "steps" %}
  <list marker="number" style="plain" gap="6">
    {% for step in each("calibration.back_steps" if piece.back else "calibration.steps") %}<item>{{ step }}</item>{% endfor %}
  </list>
  {% else %}
  {% if piece.table %}
  <table look="grid" columns="auto" align="centre" padding="1.2" style="table" after="8">
    <tr heading="yes"><td>{{ say("calibration.front_number") }}</td>{% for letter in piece.letters %}<td>{{ letter }}</td>{% endfor %}</tr>
    {% for front, answers in piece.table %}
    <tr><td><b>{{ front }}</b></td>{% for answer in answers %}<td>{{ answer }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  {% endif %}
  <text style="plain">{{ say("calibration.enter_back" if piece.back else "calibration.enter") }}</text>
  <row gap="6" valign="middle" style="code">
    <text width="auto">{{ setting }}:</text>
    {% for direction in ["across", "down"] %}
    <box width="64" height="{{ 30 if piece.back else 42 }}" stroke="ink" radius="4" padding="2 4"><text style="card-foot">{{ say("calibration." ~ direction) }}</text></box>
    <text width="auto">mm{{ "," if loop.first }}</text>
    {% endfor %}
    <text style="small" colour="muted" align="right">{{ say("calibration.example", setting=setting) }}</text>
  </row>
  <text style="plain">
    {{ say("calibration.verify_back" if piece.back else "calibration.verify") }}
    {% if piece.applied | select | list %}
    {{ say("calibration.applied", setting=setting, across="%g" % piece.applied[0], down="%g" % piece.applied[1]) }}
    {% endif %}
  </text>
  {% endif %}
</card>
