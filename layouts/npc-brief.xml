{# The sheet of an NPC who is played, or the pages that all the others share. #}
{% import "parts.xml" as parts %}
{% import "sheet-parts.xml" as sheet %}

{% macro title(key) %}
{% if piece.played %}{{ parts.heading(say(key)) }}
{% else %}<text style="label" colour="accent" keep="yes" before="6" after="2">{{ say(key) }}</text>{% endif %}
{% endmacro %}
{% macro named(texts) %}
{% for name, text in texts %}
<text keep="{{ 'yes' if text else 'no' }}" before="{{ 0 if loop.first else 5 }}"><b>{{ name }}</b></text>
{% if text %}<prose>{{ text }}</prose>{% endif %}
{% endfor %}
{% endmacro %}
{% macro brief(npc) %}
{% if npc.brief %}{{ title("npc.brief") }}<prose>{{ npc.brief }}</prose>{% endif %}
{% if npc.goals %}
{{ title("sheet.goals") }}
<list marker="tick" gap="4">{% for goal in npc.goals %}<item>{{ goal }}</item>{% endfor %}</list>
{% endif %}
{% if npc.parts %}{{ title("npc.parts") }}{{ named(npc.parts) }}{% endif %}
{% if npc.known_by %}{{ title("npc.known_by") }}{{ named(npc.known_by) }}{% endif %}
{% if npc.items %}
{{ title("sheet.items") }}
<text>{% for item in npc.items %}<b>{{ parts.item_name(item) }}</b>{{ " · " if not loop.last }}{% endfor %}</text>
{% endif %}
{% if npc.notes %}{{ title("binder.note") }}<prose>{{ npc.notes }}</prose>{% endif %}
{% endmacro %}

<page format="1" notes="{{ say('sheet.notes') }}">
  {% if piece.played %}
  {% set npc = piece.npcs[0] %}
  {{ sheet.nameplate(npc.person, say("kind.npc-brief"), event.logo, large_print) }}
  <columns>{{ brief(npc) }}</columns>
  <text style="note" before="12">{{ say("npc.cut_out_cards" if npc.items else "npc.cut_out") }}</text>
  {% else %}
  {{ parts.masthead(say("kind.npc-brief"), say("npc.unplayed"), event.logo) }}
  <columns>
    {% for npc in piece.npcs %}
    {{ parts.heading(npc.person.name) }}
    {% if npc.person.pronouns %}<text style="note">{{ npc.person.pronouns }}</text>{% endif %}
    {{ sheet.introduction(npc.person) }}
    <stack style="card-text">{{ brief(npc) }}</stack>
    {% endfor %}
  </columns>
  {% endif %}
</page>
