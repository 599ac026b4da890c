{# format="1". The parts that a character's sheet and a Hero's share. #}
{% from "parts.xml" import heading, item_name, standing %}

{% macro nameplate(person, eyebrow, logo, large_print) %}
<row gap="14" valign="middle">
  {% if person.crest %}<sigil name="{{ person.crest.sigil }}" size="62"/>{% endif %}
  <stack gap="1">
    <text style="eyebrow">{{ eyebrow }}</text>
    <text style="title" lines="1">{{ person.name }}</text>
    <prose style="lead">{{ person.concept }}</prose>
    {% if large_print %}
    <text style="note">{{ [person.pronouns, say("sheet.player", player=person.player) if person.player] | select | join(" · ") }}</text>
    {% endif %}
  </stack>
  {% if (person.player or person.pronouns) and not large_print %}
  <stack width="auto" style="small" align="right">
    {# The pronouns are the character's, so they are outside the player's box and set as the concept is. #}
    {% if person.player %}<box stroke="line" radius="4" padding="4 7" after="5"><text style="label">{{ say("sheet.played_by") }}</text><text>{{ person.player }}</text></box>{% endif %}
    <text style="lead">{{ person.pronouns }}</text>
  </stack>
  {% endif %}
  {% if person.portrait %}<image of="{{ person.portrait }}" alt="{{ person.name }}" size="76" height="84"/>
  {% elif logo %}<image of="{{ logo }}" alt="{{ say('spoken.logo') }}" size="76" height="54"/>{% endif %}
</row>
<rule colour="own" weight="1.8" double="yes" before="9" after="14"/>
{% endmacro %}

{# What is known of someone who may not be in the who's who. #}
{% macro introduction(person) %}
{% set words %}
{% if person.concept %}<prose><i>{{ person.concept }}</i></prose>{% endif %}
{% endset %}
{% if person.portrait %}
<row gap="8" before="2" after="2"><image of="{{ person.portrait }}" alt="{{ person.name }}" size="38" height="48" width="38"/><stack>{{ words }}</stack></row>
{% else %}{{ words }}{% endif %}
{% endmacro %}

{% macro story(story) %}
{% if story.background %}
{{ heading(say("sheet.story")) }}
<prose>{{ story.background }}</prose>
{% endif %}
{% if story.parts %}
{{ heading(say("sheet.parts")) }}
{% for part in story.parts %}<prose before="{{ 0 if loop.first else 9 }}">{{ part }}</prose>{% endfor %}
{% endif %}
{% if story.goals %}
{{ heading(say("sheet.goals")) }}
<list marker="tick" gap="4">{% for goal in story.goals %}<item>{{ goal }}</item>{% endfor %}</list>
{% endif %}
{% if story.contacts %}
{{ heading(say("sheet.contacts")) }}
{% for contact in story.contacts %}
{% set person = contact.person %}
{% set about = [person.crest.short_name if person.crest, person.pronouns if contact.npc, say("sheet.absent") if person.absent] | select | list %}
<text keep="{{ 'yes' if contact.text or (contact.npc and person.concept) else 'no' }}" before="6"><b>{{ person.name }}</b> <span style="note">{{ about | join(" · ") }}</span></text>
{% if contact.npc %}{{ introduction(person) }}{% endif %}
{% if contact.text %}<prose>{{ contact.text }}</prose>{% endif %}
{% endfor %}
{% endif %}
{% if story.costume %}
{{ heading(say("field.costume")) }}
<prose>{{ story.costume }}</prose>
{% endif %}
{% if story.disguises %}
{{ heading(say("sheet.disguises", count=story.disguises | length)) }}
{% for person in story.disguises %}
<text keep="yes" before="6"><b>{{ person.name }}</b> <span style="note">{{ [standing(person), person.pronouns] | select | join(" · ") }}</span></text>
{% if person.concept %}<prose>{{ person.concept }}</prose>{% endif %}
{% endfor %}
<text style="note" before="4">{{ say("sheet.disguise_rule") }}</text>
{% endif %}
{% if story.secrets %}
<box stroke="accent" radius="5" padding="8 10" before="14" gap="4">
  <text style="label" colour="accent" keep="yes">{{ say("sheet.secrets") }}</text>
  {% for secret in story.secrets %}<prose>{{ secret }}</prose>{% endfor %}
</box>
{% endif %}
{% endmacro %}

{# A few short ones stand in boxes, to be read at a glance. #}
{% macro stats(stats, large_print) %}
{% if stats %}
{% set short = stats | map(attribute="value") | map("length") | max <= 5 and stats | map(attribute="name") | map("length") | max <= 14 %}
{% if short and not large_print %}
{% set across = 5 if stats | length in (5, 9, 10) else 4 if stats | length > 6 or stats | length == 4 else 3 %}
{% for some in stats | batch(across, "") %}
<row gap="8" after="{{ 14 if loop.last else 8 }}">
  {% for stat in some %}
  {% if stat %}<box stroke="ink" weight="1.1" radius="6" padding="6 4" align="centre"><text style="eyebrow" lines="1">{{ stat.name }}</text><text style="figure" lines="1">{{ stat.value }}</text></box>{% else %}<stack/>{% endif %}
  {% endfor %}
</row>
{% endfor %}
{% else %}
<box fill="tint" radius="6" padding="8 10" gap="3" after="14">
  <text style="label" keep="yes">{{ say("field.stats") }}</text>
  {% for stat in stats %}<text><b>{{ stat.name }}:</b> {{ stat.value }}</text>{% endfor %}
</box>
{% endif %}
{% endif %}
{% endmacro %}

{% macro items(items) %}
{% if items %}
<text style="heading" before="9">{{ say("sheet.items") }}</text>
<rule keep="yes" after="2"/>
<text style="table">{% for item in items %}<b>{{ item_name(item) }}</b>{{ " · " if not loop.last }}{% endfor %}</text>
{% endif %}
{% endmacro %}

{% macro checklist(list) %}
<stack together="yes">
<text style="heading" before="11">{{ say("sheet.checklist") }}</text>
<rule keep="yes" after="3"/>
<list marker="tick" style="table" gap="1">
  <item>{{ say("sheet.this_sheet") }}</item>
  {% if list.order %}<item>{{ say("sheet.order_sheet", order=list.order) }}</item>{% endif %}
  {% for title in list.handouts %}<item>{{ say("sheet.handout", title=title) }}</item>{% endfor %}
  {% set common = [say("sheet.primer") if list.primer, say("kind.cast-list") if list.cast_list, say("kind.card-rules") if list.rules] | select | join(", ") %}
  {% if common %}<item>{{ common }}</item>{% endif %}
  {% if list.combat_card %}
  <item>{{ listing([say("kind.combat-card"), say("sheet.cards", count=list.cards) if list.cards] | select) }}</item>
  {% elif list.cards %}<item>{{ say("sheet.hero_cards", count=list.cards) }}</item>{% endif %}
  {% for code in list.envelopes if code not in list.stapled %}<item>{{ say("sheet.envelope", code=code) }}</item>{% endfor %}
  {% if list.stapled %}<item>{{ say("sheet.stapled", count=list.stapled | length, codes=list.stapled | join(", ")) }}</item>{% endif %}
  {% if list.badges %}<item>{{ say("sheet.badges", count=list.badges) if list.badges > 1 else say("kind.badge") }}</item>{% endif %}
</list>
</stack>
{% endmacro %}
