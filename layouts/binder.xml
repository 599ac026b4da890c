{# The storyteller's binder. It is filled in once for the cover, and once for each `piece.section`. #}
{% import "parts.xml" as parts %}
{% import "plot-parts.xml" as plot %}
{% set everyone = piece.characters + piece.heroes %}

{% macro chapter(name, title="", letter="") %}
<stack keep="yes" before="26" after="9">
  <row gap="12" valign="bottom">
    <text style="chapter">{{ title or say("binder." ~ name) }}</text>
    <text style="chapter" colour="own" width="auto">{{ letter }}{% for own, section in piece.sections if section == piece.section and not letter %}{{ own }}{% endfor %}</text>
  </row>
  <rule colour="own" weight="1.4" double="yes" before="2"/>
</stack>
{% endmacro %}
{% macro lead_in(key) %}<span style="label" colour="accent">{{ say("binder." ~ key) }}</span>{% endmacro %}
{% macro cost(entry) %}{{ parts.suits(entry.cost) or say("envelope.sealed") }}{% endmacro %}
{% macro who(entry) %}
<b>{{ entry.person.name }}</b><br/>
<span style="note">{{ [parts.standing(entry.person), entry.person.pronouns, entry.person.badge, say("binder.absent") if entry.person.absent] | select | join(" · ") }}</span>
{% endmacro %}
{% macro node(one, depth) %}
{% set outline %}
<box stroke="ink" radius="4" padding="5 7" style="small" {{ 'width="138"' | safe if not large_print }}>
  <b>{{ one.envelope.code }} · {{ cost(one.envelope) }}</b><br/>{{ one.envelope.title }}
  <text style="note">{{ say("binder.continues") if one.continues else one.envelope.location or one.envelope.holder if depth == 1 }}</text>
</box>
{% endset %}
{% if large_print %}
{{ outline }}{% for inner in one.within %}<box padding="8 0 0 28" bar="ink">{{ node(inner, 2) }}</box>{% endfor %}
{% else %}
<row>
  <stack width="138">{{ outline }}</stack>
  <stack gap="6">
    {% for inner in one.within %}
    <row><stack width="40"><space height="9"/><text style="hand" align="centre">⟶</text></stack><stack>{{ node(inner, 2) }}</stack></row>
    {% endfor %}
  </stack>
</row>
{% endif %}
{% endmacro %}

<page format="1" margin="{{ 48 if large_print else 42 }}" notes="{{ say('sheet.notes') if piece.section }}">
  {% if not piece.section %}
  {# The cover gives nothing away: it will lie face up on the printer. #}
  <box padding="{{ 0 if large_print else '24 90 0 90' }}">
    <stack align="centre" gap="4">
      {% if large_print and piece.sections | length > 9 %}{# The contents need the room. #}
      {% elif event.logo %}<image of="{{ event.logo }}" alt="{{ say('spoken.logo') }}" size="220" height="110" after="16"/>{% else %}<sigil name="key" size="110" after="16"/>{% endif %}
      <text style="label">{{ say("kind.binder") }}</text>
      <text style="title" lines="3">{{ event.title }}</text>
      <text style="lead">{{ [event.subtitle, event.date, event.venue, event.canton] | select | join(" · ") }}</text>
      <rule colour="own" weight="1.8" double="yes" before="12" after="10"/>
      <text style="eyebrow" colour="accent">{{ say("binder.eyebrow") }}<br/>{{ say("binder.warning") }}</text>
    </stack>
    {% if piece.sections %}
    <text style="heading" before="22" after="4">{{ say("binder.contents") }}</text>
    <table style="reading" columns="auto 1" padding="{{ 4 if piece.sections | length < 11 else 1.5 }}">
      {% for letter, name in piece.sections %}<tr><td><b>{{ letter }}</b></td><td>{{ say("binder." ~ name) }}</td></tr>{% endfor %}
    </table>
    <text style="note" before="6">{{ say("binder.finding") }}</text>
    {% endif %}
  </box>
  {% endif %}

  {% if piece.section == "notes" %}
  {{ chapter("notes") }}
  <box padding="{{ 0 if large_print else '0 60 0 0' }}"><prose>{{ piece.notes }}</prose></box>
  {% endif %}

  {% if piece.section == "roster" %}
  {{ chapter("roster") }}
  {% if event.system == "none" %}
  {# A few short stats get a column each. Any others are listed under the concept. #}
  {% set stats = piece.characters | map(attribute="fields") | sum(attribute="stats", start=()) %}
  {% set names = stats | map(attribute="name") | unique(case_sensitive=True) | list %}
  {% set short = stats and names | length <= 8 and names | join | length <= 48 and stats | map(attribute="value") | map("length") | max <= 12 - names | length %}
  {% set across = names if short else [] %}
  <table columns="auto 2 3 {{ 'auto ' * across | length }}" align="left left left {{ 'centre ' * across | length }}" reflow="yes" valign="middle">
    <tr heading="yes">{% for key in ["packet", "name", "concept"] %}<td>{{ say("binder.column." ~ key) }}</td>{% endfor %}{% for name in across %}<td>{{ name }}</td>{% endfor %}</tr>
    {% for entry in piece.characters %}
    <tr>
      <td>{{ entry.packet }}</td><td>{{ who(entry) }}</td>
      <td><prose>{{ entry.person.concept }}</prose>{% if entry.fields.stats and not short %}<text>{% for stat in entry.fields.stats %}{{ stat.name }}&#160;<b>{{ stat.value }}</b>{{ " · " if not loop.last }}{% endfor %}</text>{% endif %}</td>
      {% for name in across %}<td>{% for stat in entry.fields.stats if stat.name == name %}<b>{{ stat.value }}</b>{% else %}–{% endfor %}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
  {% elif piece.characters %}
  <table columns="auto 1 auto auto auto" align="left left left centre" reflow="yes" after="12" valign="middle">
    <tr heading="yes">
      {% for key in ["packet", "name", "hand"] %}<td>{{ say("binder.column." ~ key) }}</td>{% endfor %}
      <td>{{ say("fight.power") }}</td><td>{{ say("fight.toughness") }}</td>
    </tr>
    {% for entry in piece.characters %}
    <tr><td>{{ entry.packet }}</td><td>{{ who(entry) }}</td><td>{{ parts.suits(entry.hand) }}</td><td><b>{{ entry.power }}</b>{% for attack in entry.other_attacks %}<br/>{{ say("binder.other_attack", power=attack.power.total, symbol=attack.symbol) }}{% endfor %}</td><td><b>{{ entry.toughness }}</b></td></tr>
    {% endfor %}
  </table>
  {% endif %}
  {% if piece.heroes %}
  <table columns="auto 3 5" reflow="yes">
    <tr heading="yes">{% for key in ["packet", "name", "ratings"] %}<td>{{ say("binder.column." ~ key) }}</td>{% endfor %}</tr>
    {% for entry in piece.heroes %}
    <tr>
      <td>{{ entry.packet }}</td><td>{{ who(entry) }}</td>
      <td>{% for name, dice in entry.ratings %}{{ name }}&#160;<b>{{ dice }}</b>{{ ", " if not loop.last }}{% endfor %}</td>
    </tr>
    {% endfor %}
  </table>
  {% endif %}
  {% endif %}

  {% if piece.section == "people" %}
  {{ chapter("people") }}
  <columns gutter="13">
    {% for entry in everyone if entry.goals or entry.secrets or entry.notes %}
    {{ parts.heading(entry.packet ~ " · " ~ entry.person.name) }}
    <stack style="binder-text" gap="4" together="{{ not large_print }}">
      {% for secret in entry.secrets %}<prose>{{ lead_in("secrets") if loop.first }} {{ secret }}</prose>{% endfor %}
      {% if entry.goals %}<list marker="tick" gap="1">{% for goal in entry.goals %}<item>{{ goal }}</item>{% endfor %}</list>{% endif %}
      {% if entry.notes %}<prose>{{ lead_in("note") }} {{ entry.notes }}</prose>{% endif %}
      {% if entry.envelopes %}<text style="note">{{ say("binder.holds", envelopes=listing(entry.envelopes)) }}</text>{% endif %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "key" %}
  {{ chapter("key") }}
  <columns gutter="13">
    {% for entry in piece.key %}
    <stack keep="yes" before="{{ 15 if large_print else 6 }}" after="1">
      <row gap="6" valign="bottom"><text style="heading">{{ entry.code }} · {{ entry.title }}</text><text style="card-title" width="auto">{{ parts.suits(entry.cost) }}</text></row>
      <rule after="1"/>
      <text style="note" colour="ink">{{ [
        say("binder.at", place=entry.location) if entry.location,
        say("binder.held_by_absent" if entry.holder_absent else "binder.held", name=entry.holder) if entry.holder,
        say("binder.copies", codes=entry.copies | join(", ")) if entry.copies,
        say("run_sheet.alike", count=entry.count) if entry.count > 1,
        say("binder.page", page=entry.page) if entry.page,
        say("binder.inside", code=entry.inside) if entry.inside,
        say("binder.only", names=listing(entry.only, "or")) if entry.only,
        say("binder.alone") if not entry.collaborate,
        (entry.open_when if entry.says_when else say("envelope.open_when") ~ " " ~ entry.open_when) if entry.open_when,
      ] | select | join(" · ") }}</text>
    </stack>
    <stack style="binder-text" gap="4">
      {% if entry.label %}<prose><i>{{ entry.label }}</i></prose>{% endif %}
      {% if entry.contents %}<prose>{{ entry.contents }}</prose>{% endif %}
      {% if entry.consequence %}<prose>{{ lead_in("consequence") }} {{ entry.consequence }}</prose>{% endif %}
      {% for item in entry.items %}<prose>{{ lead_in("item") }} <b>{{ parts.item_name(item) }}.</b> {{ item.text }}</prose>{% endfor %}
      {% for asset in entry.assets %}
      <prose><span style="label" colour="accent">{{ say("card." ~ asset.kind) }}</span> <b>{{ asset.name }}.</b> {{ asset.text }}</prose>
      {{ parts.bonuses(asset) }}
      {% endfor %}
      {% for title in entry.handouts %}<text><span style="label" colour="accent">{{ say("kind.handout") }}</span> <b>{{ title }}</b></text>{% endfor %}
      {% if entry.notes %}<prose>{{ lead_in("note") }} {{ entry.notes }}</prose>{% endif %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "set_up" and piece.places %}
  {{ chapter("set_up") }}
  <text style="plain" after="10" keep="yes">{{ say("binder.set_up_text") }}</text>
  <columns gutter="13">
    {% for place in piece.places %}
    <text style="subheading">{{ place.name or say("binder.nowhere") }}</text>
    <list marker="tick" style="plain" gap="2">
      {% for entry in place.envelopes %}<item><b>{{ entry.code }}</b> {{ entry.title }} · {{ cost(entry) }}{% if entry.count > 1 %} · {{ say("run_sheet.alike", count=entry.count) }}{% endif %}</item>{% endfor %}
      {% for name in place.encounters %}<item>{{ say("binder.fight_here", name=name) }}</item>{% endfor %}
    </list>
    {% endfor %}
  </columns>
  {% endif %}

  {% if piece.section in ("set_up", "map") and piece.map %}
  {{ chapter("map") }}
  {% for root in piece.map %}<stack after="8" together="yes">{{ node(root, 1) }}</stack>{% endfor %}
  {% endif %}

  {% if piece.section == "balance" %}
  {{ chapter("balance") }}
  <stack together="yes">
    {{ parts.heading(say("binder.chart")) }}
    {% for suit in piece.chart %}
    <row gap="8" valign="middle" after="7" style="small" reflow="yes">
      <text width="84"><b>{{ suit.symbol }} {{ say("attribute." ~ suit.suit) }}</b></text>
      <stack gap="1">
        {% for key, count, length, fill in [("held", suit.held, suit.held_length, "tint"), ("asked", suit.asked, suit.asked_length, "shade" if large_print else "banner")] %}
        <row gap="6" valign="middle"><text width="{{ 110 if large_print else 56 }}">{{ say("binder.chart_" ~ key) }} <b>{{ count }}</b></text><bar value="{{ length }}" fill="{{ fill }}" size="9"/></row>
        {% endfor %}
      </stack>
    </row>
    {% endfor %}
    <text style="note">{{ say("binder.chart_note") }}</text>
  </stack>
  {% for finding in piece.findings %}
  {{ parts.heading(finding.title) }}
  {# A long table that moved whole to the next page would leave this one half empty. #}
  <prose style="plain" together="{{ not large_print and finding.prose.text.count('\n') < 70 }}">{{ finding.prose }}</prose>
  {% endfor %}
  {% endif %}

  {% if piece.section == "fights" %}
  {{ chapter("fights") }}
  {% for finding in piece.fights %}<prose style="plain">{{ finding.prose }}</prose>{% endfor %}
  {% endif %}

  {% if piece.section == "clocks" %}
  {{ chapter("clocks") }}
  {% for clock in piece.clocks %}
  <row gap="18" after="14" together="yes">
    <clock segments="{{ clock.segments }}" filled="{{ clock.filled }}" size="92"/>
    <stack gap="3">
      <text style="card-title">{{ clock.name }}</text>
      <text style="note">{{ say("binder.segments", filled=clock.filled, segments=clock.segments) }}</text>
      <prose>{{ clock.text }}</prose>
      {% if clock.notes %}<prose>{{ lead_in("note") }} {{ clock.notes }}</prose>{% endif %}
    </stack>
  </row>
  {% endfor %}
  {% endif %}

  {% if piece.section == "handouts" %}
  {{ chapter("handouts") }}
  <columns gutter="13">
    {% for paper in piece.handouts + piece.briefings %}
    {{ parts.heading(paper.title) }}
    <text style="note" colour="ink" keep="yes" after="4">{{ [
      say("binder.emailed_to" if paper.by_email else "binder.goes_to", names=listing(paper.readers)) if paper.readers,
      say("binder.at", place=listing(paper.rooms)) if paper.rooms,
      say("binder.inside", code=paper.inside) if paper.inside,
      say("order.briefing") if loop.index > piece.handouts | length,
    ] | select | join(" · ") }}</text>
    <prose style="binder-text">{{ paper.text }}</prose>
    {% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "cards" %}
  {{ chapter("cards") }}
  <columns gutter="13">
    {% for card in piece.cards %}
    <stack together="yes" before="5" style="binder-text">
      <prose><b>{{ card.title }}</b> <span style="note">{{ [card.tags | join(", "), listing(card.readers)] | select | join(" · ") }}</span> {{ card.text }}</prose>
      {% if card.back %}<prose>{{ lead_in("back") }} {{ card.back }}</prose>{% endif %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "other_notes" %}
  {{ chapter("other_notes") }}
  <columns gutter="13">
    {% for note in piece.other_notes %}<prose style="binder-text" keep="yes" before="7"><b>{{ note.name }}</b></prose><prose style="binder-text">{{ note.notes }}</prose>{% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "log" %}
  {{ chapter("log") }}
  <columns count="{{ 2 if piece.log | length > 30 else 1 }}" gutter="12">
  <table look="grid" columns="6 6 2" padding="4" style="plain" valign="middle">
    <tr heading="yes">{% for key in ["envelope", "by", "when"] %}<td>{{ say("envelope_log." ~ key) }}</td>{% endfor %}</tr>
    {% for line in piece.log %}<tr><td><b>{{ line.code }}</b> {{ line.title }}{% if line.count > 1 %}<br/><span style="note">{{ say("run_sheet.alike", count=line.count) }}</span>{% endif %}</td><td></td><td></td></tr>{% endfor %}
  </table>
  </columns>
  {% endif %}

  {% if piece.section == "no_shows" %}
  {{ chapter("no_shows") }}
  <text style="plain" after="8" keep="yes">{{ say("no_show.how") }}</text>
  <columns gutter="13">
    {% for line in piece.no_shows %}<stack together="{{ not large_print }}" before="6"><prose style="binder-text"><b>{{ line.packet }} · {{ line.name }}:</b> {{ line.advice }}</prose></stack>{% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "plots" %}
  {{ chapter("plots") }}
  {{ plot.plots(piece.plots, large_print) }}
  {% endif %}

  {% if piece.section == "stories" %}
  {% set some = piece.stories[0] %}
  {{ chapter("stories", say("binder.stories_of", first=some.first, last=some.last), some.letter) }}
  <columns gutter="13">
    {% for told in some.people %}
    {% set story = told.story %}
    {{ parts.heading(told.packet ~ " · " ~ told.person.name) }}
    <stack style="binder-text" gap="4">
      {% if told.stats %}<text>{% for stat in told.stats %}<b>{{ stat.name }}:</b> {{ stat.value }}{{ " · " if not loop.last }}{% endfor %}</text>{% endif %}
      {% if story.background %}<prose>{{ story.background }}</prose>{% endif %}
      {% for contact in story.contacts %}<prose>{{ lead_in("contacts") if loop.first }} <b>{{ contact.person.name }}{{ ":" if contact.text }}</b> {{ contact.text }}</prose>{% endfor %}
      {% if story.costume %}<prose><span style="label" colour="accent">{{ say("field.costume") }}</span> {{ story.costume }}</prose>{% endif %}
      {% for person in story.disguises %}<prose>{{ lead_in("disguise") }} <b>{{ person.name }}</b> <span style="note">{{ [parts.standing(person), person.pronouns, person.badge] | select | join(" · ") }}</span> {{ person.concept }}</prose>{% endfor %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if piece.section == "index" %}
  {{ chapter("index") }}
  <text style="note" after="4">{{ say("binder.index_text") }}</text>
  <columns count="3" gutter="12">
    {% for entry in piece.index %}
    {% if loop.changed(entry.initial) and entry.initial %}<text style="label" colour="accent" before="5" keep="yes">{{ entry.initial }}</text>{% endif %}
    <text style="small">{{ entry.name }} <span style="note">{{ entry.about }}</span>{% if entry.letters %} · <b>{{ entry.letters | join(", ") }}</b>{% endif %}</text>
    {% endfor %}
  </columns>
  {% endif %}
</page>
