{# A KA's stat block, a sheet to itself, for whoever plays it. #}
{% import "parts.xml" as parts %}
{% set fight = piece.fight %}
<page format="1" pages="1">
  {{ parts.masthead([say("ka.eyebrow"), say("ka.form." ~ piece.form) if piece.form] | select | join(" · "), piece.name, event.logo) }}
  <row gap="10" after="16" reflow="yes">
    <box stroke="accent" weight="1.2" radius="6" padding="10 6" valign="middle">
      <row gap="8" between="line">
        {{ parts.figure(fight.power.total, say("fight.power"), fight.power.working) }}
        {{ parts.figure(fight.toughness.total, say("fight.toughness"), fight.toughness.working) }}
        {{ parts.figure(piece.card_total, say("ka.cards")) }}
      </row>
    </box>
    <box stroke="ink" radius="6" padding="9 10" gap="4">
      <text style="label">{{ say("ka.hand") }}</text>
      {% for one in piece.cards %}
      <row gap="4"><text width="{{ 56 if large_print else 40 }}" style="card-title" lines="1">{{ one.count }}{{ one.symbol }}</text><pips count="{{ one.count }}" size="13.5" group="5"/></row>
      {% endfor %}
    </box>
  </row>
  <columns>
    <aside width="170">
      {{ parts.heading(say("ka.ladder")) }}
      {{ parts.ladder(fight.ladder, fight.toughness.total, "it", 3.5, "plain", across=large_print) }}
      {{ parts.other_attacks(fight, "small") }}
      <text style="note" colour="ink" before="6">{{ say("ka.hand_rule") }}</text>
      {% if piece.assets %}
      {{ parts.heading(say("ka.bonuses")) }}
      {% for asset in piece.assets %}
      <stack style="small" after="6"><text keep="yes"><b>{{ asset.name }}</b></text>{{ parts.bonuses(asset) }}<prose>{{ asset.text }}</prose></stack>
      {% endfor %}
      {% endif %}
    </aside>
    {% if piece.image %}<image of="{{ piece.image }}" height="170" align="centre" after="10"/>{% endif %}
    {% if piece.appearance %}
    <box fill="tint" radius="6" padding="10 12" gap="4">
      <text style="label" keep="yes">{{ say("ka.read_aloud") }}</text>
      <prose style="lead">{{ piece.appearance }}</prose>
    </box>
    {% endif %}
    {% for key in ["doorway", "weakness"] if piece[key] %}
    {{ parts.heading(say("ka." ~ key)) }}
    <prose>{{ piece[key] }}</prose>
    {% endfor %}
    {% if piece.abilities %}
    {{ parts.heading(say("ka.abilities")) }}
    {% for ability in piece.abilities %}<prose after="5"><b>{{ ability.name }}.</b> {{ ability.text }}</prose>{% endfor %}
    {% endif %}
    {% if piece.notes %}
    {{ parts.heading(say("ka.notes")) }}
    <prose>{{ piece.notes }}</prose>
    {% endif %}
    {% if not piece.notes and not piece.image and not large_print %}
    <stack together="yes">
      {{ parts.heading(say("ka.tally")) }}
      <table look="grid" columns="2 4 3 3" align="centre" padding="4">
        <tr heading="yes">{% for key in ["ka.round", "ka.attacks", "fight.power_at_it", "fight.discard"] %}<td>{{ say(key) }}</td>{% endfor %}</tr>
        {% for round in range(1, 6) %}<tr><td>{{ round }}</td></tr>{% endfor %}
      </table>
    </stack>
    {% endif %}
  </columns>
</page>
