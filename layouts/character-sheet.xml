{# A character's own sheet: the numbers first, then the story for as long as it runs. #}
{% import "parts.xml" as parts %}
{% import "sheet-parts.xml" as sheet %}
{% set person = piece.person %}
<page format="1" colour="{{ person.crest.colour if person.crest }}" notes="{{ say('sheet.notes') }}">
  {{ sheet.nameplate(person, parts.standing(person) or event.title, event.logo, large_print) }}

  {% if piece.fight %}
  <row gap="8" after="14" reflow="yes">
    <row gap="8" share="5">
      {% for one in piece.attributes %}
      <box stroke="ink" weight="1.1" radius="6" padding="5 3 8 3" align="centre"
           alt="{{ say('attribute.' ~ one.suit) }}: {{ one.count }}{{ one.symbol }}">
        <box padding="0 4"><text style="hand" align="left">{{ one.symbol }}</text></box>
        <text style="attribute">{{ one.count }}</text>
        <pips grow="yes" shape="{{ one.symbol }}" count="{{ one.count }}" style="small"/>
        <text style="label" lines="1" before="5">{{ say("attribute." ~ one.suit) }}</text>
      </box>
      {% endfor %}
    </row>
    <box share="2" fill="tint" radius="6" padding="9 10" gap="4">
      <text style="label">{{ say("sheet.hand") }}</text>
      <text style="hand" lines="1">{{ parts.suits(piece.hand) }}</text>
      <text style="small">{{ say("sheet.hand_rule") }}</text>
    </box>
  </row>
  {% endif %}
  {{ sheet.stats(piece.fields.stats, large_print) }}

  <columns>
    <aside width="{{ 170 if piece.fight else 140 }}">
      {% if piece.fight %}
      {{ parts.heading(say("sheet.fight")) }}
      {{ parts.power_and_toughness(piece.fight, working=True) }}
      {{ parts.other_attacks(piece.fight, "small") }}
      {{ parts.ladder(piece.fight.ladder, piece.fight.toughness.total, "you", across=large_print) }}
      {% endif %}
      {% for kind in ["gear", "trait", "marvel"] %}
      {% set assets = piece.assets | selectattr("kind", "eq", kind) | list %}
      {% if assets %}
      <text style="heading" before="9">{{ say("sheet." ~ kind) }}</text>
      <rule keep="yes"/>
      <table columns="{{ '1 1' if piece.fight else '1 auto' }}" align="left right" padding="2">
        {% for asset in assets %}
        {% set idle = (asset.power or asset.toughness) and not (asset.power_counts or asset.toughness_counts) %}
        <tr><td>{% if idle %}<span colour="muted">{{ asset.name }}</span>{% else %}<b>{{ asset.name }}</b>{% endif %}</td><td>{{ parts.bonuses(asset) }}</td></tr>
        {% endfor %}
      </table>
      {% endif %}
      {% endfor %}
      {{ sheet.items(piece.items) }}
      {{ sheet.checklist(piece.checklist) }}
    </aside>
    {{ sheet.story(piece.story) }}
  </columns>
</page>
