{# The storyteller's binder. #}
{% import "parts.xml" as parts %}
{% set everyone = piece.characters + piece.heroes %}
{% set people = everyone | selectattr("goals") | list or everyone | selectattr("secrets") | list or everyone | selectattr("notes") | list %}
{% set chapters = [
  ("notes", piece.notes), ("roster", everyone), ("people", people), ("key", piece.key), ("set_up", piece.places),
  ("map", piece.map), ("balance", piece.findings), ("fights", piece.fights), ("clocks", piece.clocks),
  ("handouts", piece.handouts + piece.briefings), ("cards", piece.cards), ("other_notes", piece.other_notes)
] | selectattr(1) | map("first") | list %}

{% macro chapter(name) %}
<stack keep="yes" before="26" after="9">
  <text style="chapter" bookmark="1" name="{{ name }}">{{ say("binder." ~ name) }}</text>
  <rule colour="own" weight="1.4" double="yes" before="2"/>
</stack>
{% endmacro %}
{% macro lead_in(key) %}<span style="label" colour="accent">{{ say("binder." ~ key) }}</span>{% endmacro %}
{% macro cost(entry) %}{{ parts.suits(entry.cost) or say("envelope.sealed") }}{% endmacro %}
{% macro who(entry) %}
<b>{{ entry.person.name }}</b><br/>
<span style="note">{{ [parts.standing(entry.person), entry.person.pronouns] | select | join(" · ") }}</span>
{% endmacro %}
{% macro player(entry) %}{% if entry.person.absent %}<i>{{ say("binder.absent") }}</i>{% else %}{{ entry.person.player }}{% endif %}{% endmacro %}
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

<page format="1">
  {# The cover gives nothing away: it will lie face up on the printer. #}
  <box padding="{{ 0 if large_print else '50 90 0 90' }}">
    <stack align="centre" gap="4">
      {% if event.logo %}<image of="{{ event.logo }}" size="220" height="110" after="16"/>{% else %}<sigil name="key" size="110" after="16"/>{% endif %}
      <text style="label">{{ say("kind.binder") }}</text>
      <text style="title" lines="3">{{ event.title }}</text>
      <text style="lead">{{ [event.subtitle, event.date, event.venue, event.canton] | select | join(" · ") }}</text>
      <rule colour="own" weight="1.8" double="yes" before="12" after="10"/>
      <text style="eyebrow" colour="accent">{{ say("binder.eyebrow") }}<br/>{{ say("binder.warning") }}</text>
    </stack>
    {% if chapters %}
    <text style="heading" before="34" after="4">{{ say("binder.contents") }}</text>
    <table style="reading" columns="1 auto" align="left right" padding="4">
      {% for name in chapters %}<tr><td>{{ say("binder." ~ name) }}</td><td><page-number of="{{ name }}"/></td></tr>{% endfor %}
    </table>
    {% endif %}
  </box>
  {% if chapters %}<break/>{% endif %}

  {% if "notes" in chapters %}
  {{ chapter("notes") }}
  <box padding="{{ 0 if large_print else '0 60 0 0' }}"><prose>{{ piece.notes }}</prose></box>
  {% endif %}

  {% if "roster" in chapters %}
  {{ chapter("roster") }}
  {% if piece.characters %}
  <table columns="auto 5 3 auto auto auto" align="left left left left centre" reflow="yes" after="12" valign="middle">
    <tr heading="yes">
      {% for key in ["packet", "name", "player", "hand"] %}<td>{{ say("binder.column." ~ key) }}</td>{% endfor %}
      <td>{{ say("fight.power") }}</td><td>{{ say("fight.toughness") }}</td>
    </tr>
    {% for entry in piece.characters %}
    <tr><td>{{ entry.packet }}</td><td>{{ who(entry) }}</td><td>{{ player(entry) }}</td><td>{{ parts.suits(entry.hand) }}</td><td><b>{{ entry.power }}</b>{% for attack in entry.other_attacks %}<br/>{{ say("binder.other_attack", power=attack.power.total, symbol=attack.symbol) }}{% endfor %}</td><td><b>{{ entry.toughness }}</b></td></tr>
    {% endfor %}
  </table>
  {% endif %}
  {% if piece.heroes %}
  <table columns="auto 3 2 5" reflow="yes">
    <tr heading="yes">{% for key in ["packet", "name", "player", "ratings"] %}<td>{{ say("binder.column." ~ key) }}</td>{% endfor %}</tr>
    {% for entry in piece.heroes %}
    <tr>
      <td>{{ entry.packet }}</td><td>{{ who(entry) }}</td><td>{{ player(entry) }}</td>
      <td>{% for name, dice in entry.ratings %}{{ name }}&#160;<b>{{ dice }}</b>{{ ", " if not loop.last }}{% endfor %}</td>
    </tr>
    {% endfor %}
  </table>
  {% endif %}
  {% endif %}

  {% if "people" in chapters %}
  {{ chapter("people") }}
  <columns>
    {% for entry in everyone if entry.goals or entry.secrets or entry.notes %}
    {{ parts.heading(entry.packet ~ " · " ~ entry.person.name) }}
    <stack style="card-text" gap="4" together="{{ not large_print }}">
      {% for secret in entry.secrets %}<prose>{{ lead_in("secrets") if loop.first }} {{ secret }}</prose>{% endfor %}
      {% if entry.goals %}<list marker="tick" gap="1">{% for goal in entry.goals %}<item>{{ goal }}</item>{% endfor %}</list>{% endif %}
      {% if entry.notes %}<prose>{{ lead_in("note") }} {{ entry.notes }}</prose>{% endif %}
      {% if entry.envelopes %}<text style="note">{{ say("binder.holds", envelopes=listing(entry.envelopes)) }}</text>{% endif %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if "key" in chapters %}
  {{ chapter("key") }}
  <columns>
    {% for entry in piece.key %}
    <stack keep="yes" before="15" after="4">
      <row gap="6" valign="bottom"><text style="heading">{{ entry.code }} · {{ entry.title }}</text><text style="card-title" width="auto">{{ parts.suits(entry.cost) }}</text></row>
      <rule after="3"/>
      <text style="note" colour="ink">{{ [
        say("binder.at", place=entry.location) if entry.location,
        say("binder.held_by_absent" if entry.holder_absent else "binder.held", name=entry.holder) if entry.holder,
        say("binder.inside", code=entry.inside) if entry.inside,
        say("binder.only", names=listing(entry.only, "or")) if entry.only,
        say("binder.alone") if not entry.collaborate,
        say("envelope.open_when") ~ " " ~ entry.open_when if entry.open_when,
      ] | select | join(" · ") }}</text>
    </stack>
    <stack style="card-text" gap="4" together="{{ not large_print }}">
      {% if entry.label %}<prose><i>{{ entry.label }}</i></prose>{% endif %}
      {% if entry.contents %}<prose>{{ entry.contents }}</prose>{% endif %}
      {% if entry.consequence %}<prose>{{ lead_in("consequence") }} {{ entry.consequence }}</prose>{% endif %}
      {% for item in entry.items %}<prose>{{ lead_in("item") }} <b>{{ parts.item_name(item) }}.</b> {{ item.text }}</prose>{% endfor %}
      {% if entry.notes %}<prose>{{ lead_in("note") }} {{ entry.notes }}</prose>{% endif %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if "set_up" in chapters %}
  {{ chapter("set_up") }}
  <text style="plain" after="10" keep="yes">{{ say("binder.set_up_text") }}</text>
  <columns>
    {% for place in piece.places %}
    <text style="subheading">{{ place.name or say("binder.nowhere") }}</text>
    <list marker="tick" style="plain" gap="2">
      {% for entry in place.envelopes %}<item><b>{{ entry.code }}</b> {{ entry.title }} · {{ cost(entry) }}</item>{% endfor %}
      {% for name in place.encounters %}<item>{{ say("binder.fight_here", name=name) }}</item>{% endfor %}
    </list>
    {% endfor %}
  </columns>
  {% endif %}

  {% if "map" in chapters %}
  {{ chapter("map") }}
  {% for root in piece.map %}<stack after="8" together="yes">{{ node(root, 1) }}</stack>{% endfor %}
  {% endif %}

  {% if "balance" in chapters %}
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
  <prose style="plain" together="{{ not large_print }}">{{ finding.prose }}</prose>
  {% endfor %}
  {% endif %}

  {% if "fights" in chapters %}
  {{ chapter("fights") }}
  {% for finding in piece.fights %}<prose style="plain">{{ finding.prose }}</prose>{% endfor %}
  {% endif %}

  {% if "clocks" in chapters %}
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

  {% if "handouts" in chapters %}
  {{ chapter("handouts") }}
  <columns>
    {% for paper in piece.handouts + piece.briefings %}
    {{ parts.heading(paper.title) }}
    <text style="note" colour="ink" keep="yes" after="4">{{ say("binder.goes_to", names=listing(paper.readers)) if paper.readers else say("order.briefing") if loop.index > piece.handouts | length }}</text>
    <prose style="card-text" together="{{ not large_print }}">{{ paper.text }}</prose>
    {% endfor %}
  </columns>
  {% endif %}

  {% if "cards" in chapters %}
  {{ chapter("cards") }}
  <columns>
    {% for card in piece.cards %}
    <stack together="yes" before="7" style="card-text">
      <text keep="yes"><b>{{ card.title }}</b> <span style="note">{{ listing(card.readers) }}</span></text>
      <prose>{{ card.text }}</prose>
    </stack>
    {% endfor %}
  </columns>
  {% endif %}

  {% if "other_notes" in chapters %}
  {{ chapter("other_notes") }}
  <columns>
    {% for note in piece.other_notes %}<prose style="card-text" keep="yes" before="7"><b>{{ note.name }}</b></prose><prose style="card-text">{{ note.notes }}</prose>{% endfor %}
  </columns>
  {% endif %}
</page>
