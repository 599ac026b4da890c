{# A Hero's own sheet, with the odds beside each rating. #}
{% import "parts.xml" as parts %}
{% import "sheet-parts.xml" as sheet %}
{% import "dice-parts.xml" as dice %}
<page format="1" notes="{{ say('sheet.notes') }}">
  {{ sheet.nameplate(piece.person, say("hero.title"), event.logo, large_print) }}

  <row gap="8" after="14" reflow="yes">
    {% if piece.health %}
    <box share="5.5" stroke="ink" radius="6" padding="9 10" gap="6">
      <text style="label">{{ say("hero.health") }}</text>
      <pips count="{{ piece.health }}" filled="{{ piece.harm }}" heavy="{{ piece.critical }}" size="16"/>
      <text style="note" colour="ink">{{ say("hero.critical", boxes=piece.critical) }}</text>
    </box>
    {% endif %}
    <box share="6" stroke="ink" radius="6" padding="9 10" gap="6">
      <row gap="12">
        <stack gap="6">
          <text style="label">{{ say("hero.exhaustion") }}</text>
          <pips count="{{ piece.exhaustion_boxes }}" filled="{{ piece.exhaustion }}" size="15"/>
        </stack>
        <stack gap="6" width="auto" align="right">
          <text style="label">{{ say("hero.encumbered") }}</text>
          <pips count="1" filled="{{ piece.encumbered | int }}" size="15"/>
        </stack>
      </row>
      <text style="label" before="4">{{ say("hero.luck") }}</text>
      <pips shape="circle" count="{{ piece.luck_boxes }}" filled="{{ piece.luck }}" size="15"/>
      <text style="note" colour="ink">{{ say("hero.luck_rule") }}</text>
    </box>
    <box share="3.5" fill="tint" radius="6" padding="9 10" gap="2">
      <text style="label">{{ say("hero.danger") }}</text>
      <text style="figure">{{ piece.danger_dice }}</text>
      <text style="note" colour="ink">
        {% for peril in piece.perils %}<b>{{ say("dice.perils." ~ peril ~ ".name") }}.</b> {% else %}{{ say("hero.none_carried") }}{% endfor %}
        {{ say("hero.scene_adds") }}
      </text>
    </box>
  </row>

  {% if piece.attributes or piece.actions %}
  <row gap="22" after="15" reflow="yes">
    {% for key, ratings in [("attributes", piece.attributes), ("actions", piece.actions)] if ratings %}
    <stack together="yes">
      <text style="heading" after="2">{{ say("hero." ~ key) }}</text>
      <table columns="7 3 3 4 3 3" align="left centre" valign="middle" padding="2">
        <tr heading="yes"><td/><td>{{ say("hero.dice") }}</td>{{ dice.outcome_names() }}</tr>
        {% for rating in ratings %}
        <tr>
          <td><b>{{ rating.name }}</b></td><td style="hand">{{ rating.dice }}</td>
          {% if rating.odds %}{{ dice.chances(rating.odds) }}{% endif %}
        </tr>
        {% endfor %}
      </table>
      {% if ratings | rejectattr("odds") | list %}<text style="note" colour="ink" before="3">{{ say("hero.no_dice") }}</text>{% endif %}
    </stack>
    {% endfor %}
  </row>
  {% endif %}

  <columns>
    <aside width="170">
      {% if piece.powers %}
      {{ parts.heading(say("hero.powers")) }}
      {% for power in piece.powers %}
      <prose style="small" after="5"><b>{{ power.name }}.</b> {{ power.text }}</prose>
      {% endfor %}
      {% endif %}
      {{ sheet.items(piece.items) }}
      {{ sheet.checklist(piece.checklist) }}
    </aside>
    {{ sheet.story(piece.story) }}
  </columns>
</page>
