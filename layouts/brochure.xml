{# To publish before the game: what it is, when and where, and a teaser for each part. #}
{% from "parts.xml" import standing %}
<page format="1" margin="60">
  <stack align="centre" gap="4" after="12">
    {% if event.logo %}<image of="{{ event.logo }}" alt="{{ say('spoken.logo') }}" size="150" height="72" after="8"/>{% endif %}
    <text style="eyebrow">{{ say("brochure.eyebrow", count=piece.people | length) }}</text>
    <text style="poster" lines="2">{{ event.title }}</text>
    <text style="lead">{{ event.subtitle }}</text>
  </stack>
  <rule colour="own" weight="1.8" double="yes" after="16"/>
  {% for one in piece.showings if one.name or one.date or one.venue %}
  <box fill="tint" radius="5" padding="10 14" before="{{ 16 if loop.first else 6 }}" together="yes">
    <row gap="14" valign="middle" reflow="yes">
      {% if one.name %}<text style="card-title" colour="own">{{ one.name }}</text>{% endif %}
      {% if one.date %}<stack gap="2"><text style="label">{{ say("brochure.when") }}</text><text>{{ one.date }}</text></stack>{% endif %}
      {% if one.venue %}<stack gap="2"><text style="label">{{ say("brochure.where") }}</text><text>{{ one.venue }}</text></stack>{% endif %}
    </row>
  </box>
  {% endfor %}
  <prose style="reading" before="16">{{ piece.introduction }}</prose>
  {# An introduction that nearly fills the first page has it to itself. #}
  {% if piece.people | length > 6 and 800 < piece.introduction.text | length < 1600 and not large_print %}<break/>{% endif %}
  <stack keep="yes" before="22" after="12">
    <text style="chapter" colour="own" before="0">{{ say("brochure.parts") }}</text>
    <rule colour="own" before="4"/>
  </stack>
  <columns>
    {% for person in piece.people %}
    <stack together="yes" after="13">
      <row gap="9" valign="middle" after="3">
        {% if person.portrait %}<image of="{{ person.portrait }}" alt="{{ person.name }}" size="46" height="56" width="46"/>
        {% elif person.crest %}<sigil name="{{ person.crest.sigil }}" size="30" colour="own"/>{% endif %}
        <stack gap="1">
          <text style="card-title">{{ person.name }}</text>
          <text style="note">{{ [standing(person), person.pronouns] | select | join(" · ") }}</text>
        </stack>
      </row>
      <prose>{{ person.teaser }}</prose>
    </stack>
    {% endfor %}
  </columns>
</page>
