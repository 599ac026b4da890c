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
    {% if person.player %}<text style="label">{{ say("sheet.played_by") }}</text><text>{{ person.player }}</text>{% endif %}
    <text>{{ person.pronouns }}</text>
  </stack>
  {% endif %}
  {% if person.portrait %}<image of="{{ person.portrait }}" size="76" height="84"/>
  {% elif logo %}<image of="{{ logo }}" size="76" height="54"/>{% endif %}
</row>
<rule colour="own" weight="1.8" double="yes" before="9" after="14"/>
{% endmacro %}

{% macro story(story) %}
{% if story.background %}
{{ heading(say("sheet.story")) }}
<prose>{{ story.background }}</prose>
{% endif %}
{% if story.goals %}
{{ heading(say("sheet.goals")) }}
<list marker="tick" gap="4">{% for goal in story.goals %}<item>{{ goal }}</item>{% endfor %}</list>
{% endif %}
{% if story.contacts %}
{{ heading(say("sheet.contacts")) }}
{% for contact in story.contacts %}
{% set person = contact.person %}
{% set about = [person.crest.short_name if person.crest, say("sheet.absent") if person.absent else say("sheet.player", player=person.player) if person.player] | select | list %}
<text keep="{{ 'yes' if contact.text else 'no' }}" before="6"><b>{{ person.name }}</b> <span style="note">{{ about | join(" · ") }}</span></text>
{% if contact.text %}<prose>{{ contact.text }}</prose>{% endif %}
{% endfor %}
{% endif %}
{% if story.secrets %}
<box stroke="accent" radius="5" padding="8 10" before="14" gap="4">
  <text style="label" colour="accent" keep="yes">{{ say("sheet.secrets") }}</text>
  {% for secret in story.secrets %}<prose>{{ secret }}</prose>{% endfor %}
</box>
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
  <item>{{ [say("sheet.primer") if list.primer, say("kind.cast-list") if list.cast_list, say("kind.card-rules")] | select | join(", ") }}</item>
  {% if list.combat_card %}
  <item>{{ listing([say("kind.combat-card"), say("sheet.cards", count=list.cards) if list.cards] | select) }}</item>
  {% elif list.cards %}<item>{{ say("sheet.hero_cards", count=list.cards) }}</item>{% endif %}
  {% for code in list.envelopes %}<item>{{ say("sheet.envelope", code=code) }}</item>{% endfor %}
  <item>{{ say("kind.badge") }}</item>
</list>
</stack>
{% endmacro %}
