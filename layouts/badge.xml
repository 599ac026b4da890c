{# A name badge, to be read across a table. In an event with disguises, `slug` has no packet. #}
{% import "parts.xml" as parts %}
{% set person = piece.person %}
{% set small = slot.height < 90 %}
{% if slot.height < 50 %}
<card format="1" design="126 36" inset="9">
  <row gap="4" valign="middle" grow="yes">
    {% if person.badge %}<stack><text style="card-title" lines="1">{{ person.name }}</text><text style="card-rule">{{ person.badge }}</text></stack>
    {% else %}<text style="card-title" lines="2">{{ person.name }}</text>{% endif %}
    <stack width="auto" align="right" style="card-foot">{% if slug.packet %}<text><b>{{ slug.packet }}</b></text>{% endif %}<text>{{ revision }}</text></stack>
  </row>
</card>
{% else %}
<card format="1" design="{{ '180 72' if small else '180 141' if slot.height > slot.width else '226 141' }}" inset="10" gap="3" colour="{{ person.crest.colour if person.crest }}">
  {% if not small %}
  <head>
    <row gap="8" valign="middle">
      {% if person.crest %}<sigil name="{{ person.crest.sigil }}" size="30"/>
      {% elif event.logo %}<image of="{{ event.logo }}" alt="{{ say('spoken.logo') }}" size="40" height="30"/>{% endif %}
      <text style="eyebrow" colour="own">{{ parts.standing(person) or event.title }}</text>
    </row>
    <rule colour="own" weight="1.4" double="yes" before="4"/>
  </head>
  {% endif %}
  <stack grow="yes" valign="middle">
    <row gap="8" valign="middle">
      {% if person.portrait and not small %}<image of="{{ person.portrait }}" alt="{{ person.name }}" size="52" height="62"/>{% endif %}
      <stack align="centre">
        <text style="title" lines="{{ 1 if small else 2 }}">{{ person.name }}</text>
        <text style="plain">{{ [parts.standing(person) if small, person.pronouns] | select | join(" · ") }}</text>
        {% if person.badge %}<text style="{{ 'plain' if small else 'card-brief' }}" before="{{ 0 if small else 3 }}">{{ person.badge }}</text>{% endif %}
      </stack>
    </row>
  </stack>
  <foot style="card-foot">
    <row gap="4">
      <text>{% if slug.packet %}<b>{{ say("footer.packet", number=slug.packet) }}</b>{{ " · " if person.player }}{% endif %}{{ parts.played_by(person) }}</text>
      <text width="auto">{{ say("footer.revision", mark=revision) }}</text>
    </row>
  </foot>
</card>
{% endif %}
