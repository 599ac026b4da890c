{# The storytellers' run sheet: the evening in order, then each room's set-up. #}
{% import "parts.xml" as parts %}
{% from "plan-parts.xml" import step %}
{% macro timetable(rows, heading) %}
{% set placed = not large_print and rows | selectattr("location") | list %}
<table columns="auto {{ 2 if not large_print and rows | map(attribute='time') | map('length') | max < 9 else 4 }} 13 {{ 3 if placed }}" style="plain" padding="4">
  <tr heading="yes"><td></td><td>{{ say("run_sheet." ~ heading) }}</td><td>{{ say("run_sheet.what") }}</td>{% if placed %}<td>{{ say("run_sheet.where") }}</td>{% endif %}</tr>
  {% for row in rows %}
  <tr>
    <td><tick/></td>
    <td><b>{{ row.time }}</b></td>
    <td><stack gap="2" together="yes">
      {% if row.cue %}
      {% set cue = row.cue %}
      <text>{{ say("run_sheet.nobody", title=cue.title, names=listing(cue.absent), count=cue.absent | length) if not cue.readers
        else say("run_sheet.give", title=cue.title, names=say("run_sheet.everyone") if cue.everyone else listing(cue.readers)) }}</text>
      {% else %}<prose>{{ row.text }}</prose>{% endif %}
      {% if row.location and not placed %}<text>{{ say("binder.at", place=row.location) }}</text>{% endif %}
      {% if row.notes %}<prose style="small" colour="muted">{{ row.notes }}</prose>{% endif %}
    </stack></td>
    {% if placed %}<td>{{ row.location }}</td>{% endif %}
  </tr>
  {% endfor %}
</table>
{% endmacro %}
{% macro label(key) %}<span style="label">{{ say("run_sheet." ~ key) }}</span>{% endmacro %}
<page format="1" notes="{{ say('sheet.notes') }}">
  {{ parts.masthead(say("footer.storyteller"), say("kind.run-sheet"), event.logo, [event.title, event.date] | select | join(" · ")) }}
  {% if piece.schedule %}{{ step(say("run_sheet.schedule")) }}{{ timetable(piece.schedule, "time") }}{% endif %}
  {% if piece.cues %}{{ step(say("run_sheet.cues")) }}{{ timetable(piece.cues, "cue") }}{% endif %}
  {% if (piece.schedule + piece.cues) | selectattr("cue") | selectattr("cue.readers") | list %}<text style="note" before="6">{{ say("run_sheet.cued_file") }}</text>{% endif %}

  {% if piece.rooms %}
  {{ step(say("run_sheet.rooms")) }}
  <columns count="{{ 3 if piece.rooms | length > 8 else 2 }}" gutter="16">
    {% for room in piece.rooms %}
    <stack together="{{ not large_print and piece.rooms | length <= 8 }}" after="10">
      <text style="subheading">{{ room.name or say("binder.nowhere") }}</text>
      {% if room.notes %}<prose style="small" after="4" keep="yes">{{ room.notes }}</prose>{% endif %}
      {% if room.door_sign or room.props or room.signs or room.items or room.envelopes or room.fights or room.notebooks or room.handouts %}
      <list marker="tick" style="plain" gap="2">
        {% if room.door_sign %}<item>{{ say("kind.door-sign") }}</item>{% endif %}
        {% for prop in room.props %}<item>{{ label("prop") }} {{ prop }}</item>{% endfor %}
        {% for sign in room.signs %}
        <item>
          <text>{{ label("hidden_sign" if sign.under else "sign") }} {{ sign.title }}{% if sign.under %} · <b>{{ say("room_sign.under", title=sign.under) }}</b>{% endif %}{% if sign.cost %} · {{ parts.suits(sign.cost) }}{% endif %}</text>
          {% if sign.notes %}<prose style="small" colour="muted">{{ sign.notes }}</prose>{% endif %}
        </item>
        {% endfor %}
        {% for item in room.items %}<item>{{ label("card") }} {{ parts.item_name(item) }}</item>{% endfor %}
        {% for one in room.envelopes %}<item>{{ label("envelope") }} <b>{{ one.code }}</b> {{ one.title }}{% if one.cost %} · {{ parts.suits(one.cost) }}{% endif %}{% if one.count > 1 %} · {{ say("run_sheet.alike", count=one.count) }}{% endif %}</item>{% endfor %}
        {% for one in room.notebooks %}<item>{{ label("notebook") }} <b>{{ one.code }}</b> {{ one.title }}</item>{% endfor %}
        {% for one in room.handouts %}<item>{{ label("handout") }} {{ one.title }}</item>{% endfor %}
        {% for fight in room.fights %}<item>{{ label("fight") }} {{ fight.title }}</item>{% endfor %}
      </list>
      {% else %}<text style="note">{{ say("run_sheet.nothing") }}</text>{% endif %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}
</page>
