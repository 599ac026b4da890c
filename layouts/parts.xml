{# format="1". The parts that several layouts share. #}

{% macro heading(words) %}
<stack keep="yes" after="6" before="15"><text style="heading">{{ words }}</text><rule/></stack>
{% endmacro %}

{% macro masthead(eyebrow, title, logo=None, subtitle="") %}
<row gap="14" valign="bottom">
  <stack gap="2">
    <text style="eyebrow">{{ eyebrow }}</text>
    <text style="title" lines="2">{{ title }}</text>
    <text style="lead">{{ subtitle }}</text>
  </stack>
  {% if logo %}<image of="{{ logo }}" alt="{{ say('spoken.logo') }}" size="110" height="48"/>{% endif %}
</row>
<rule colour="own" weight="1.8" double="yes" before="3" after="8"/>
{% endmacro %}

{% macro standing(person) -%}
{% if person.crest %}{{ person.crest.name }}{% endif %}
{%- for office in person.offices %}{{ " · " if person.crest or not loop.first }}{{ say("office." ~ office) }}{% endfor %}
{%- endmacro %}

{% macro played_by(person) -%}
{% if person.player %}{{ say("sheet.player", player=person.player) }}{% if person.player_pronouns %} ({{ person.player_pronouns }}){% endif %}{% endif %}
{%- endmacro %}

{% macro suits(counts) -%}
{% for one in counts %}{{ one.count }}{{ one.symbol }}{{ " " if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro item_name(item) -%}
{{ item.name }}{% if item.code %} ({{ item.code }}){% endif %}{% if item.count != 1 %} ×{{ item.count }}{% endif %}
{%- endmacro %}

{% macro figure(number, label, working="", style="figure") %}
<stack align="centre">
  <text style="{{ style }}" lines="1">{{ number }}</text>
  <text style="label" lines="1">{{ label }}</text>
  <text style="small" before="1">{{ working }}</text>
</stack>
{% endmacro %}

{% macro power_and_toughness(fight, working) %}
<row gap="8" between="line" after="6">
  {{ figure(fight.power.total, say("fight.power"), fight.power.working if working) }}
  {{ figure(fight.toughness.total, say("fight.toughness"), fight.toughness.working if working) }}
</row>
{% endmacro %}

{% macro wounds(rung) -%}
<b>{% if rung.wounds %}{{ rung.wounds }}♣{% else %}{{ say("fight.none") }}{% endif %}</b>
{%- endmacro %}

{% macro ladder_across(rungs, label) %}
{% for some in rungs | batch(5 if rungs | length > 6 else 6) %}
<table look="grid" columns="auto" align="left centre" together="yes" before="{{ 0 if loop.first else 6 }}">
  <tr heading="yes"><td>{{ label }}</td>{% for rung in some %}<td>{{ rung.low }}–{{ rung.high }}</td>{% endfor %}</tr>
  <tr><td>{{ say("fight.discard") }}</td>{% for rung in some %}<td>{{ wounds(rung) }}</td>{% endfor %}</tr>
</table>
{% endfor %}
{% endmacro %}

{% macro ladder(rungs, toughness, target, padding=2.5, style="table", across=False) %}
<stack together="yes">
  {% if across %}
  {{ ladder_across(rungs, say("fight.power_at_" ~ target)) }}
  {% else %}
  <table look="grid" columns="3 2" align="centre" padding="{{ padding }}" style="{{ style }}">
    <tr heading="yes"><td>{{ say("fight.power_at_" ~ target) }}</td><td>{{ say("fight.discard") }}</td></tr>
    {% for rung in rungs %}
    <tr><td>{{ rung.low }}–{{ rung.high }}</td><td>{{ wounds(rung) }}</td></tr>
    {% endfor %}
  </table>
  {% endif %}
  <text style="note" colour="ink" before="3">{{ say("fight.further", step=toughness) }}</text>
</stack>
{% endmacro %}

{# Often these are the character's best, so they are as easy to find as Power itself. #}
{% macro other_attacks(fight, style) %}
{% for attack in fight.other_attacks %}
<box fill="tint" radius="3" padding="{{ '1 6' if loop.length == 1 else '0 6' }}" before="2" after="{{ 5 if loop.last else 0 }}">
  <row gap="6" valign="middle">
    <text style="{{ 'hand' if loop.length == 1 else 'step' }}" colour="ink" width="auto">{{ attack.power.total }}</text>
    <text style="{{ style }}">{{ say("fight.other_attack", attribute=say("attribute." ~ attack.suit), symbol=attack.symbol) }}</text>
  </row>
</box>
{% endfor %}
{% endmacro %}

{% macro bonus(words, counts) %}
{% if counts %}<text>{{ words }}</text>
{% else %}<text colour="muted">{{ say("fight.does_not_stack", bonus=words) }}</text>{% endif %}
{% endmacro %}

{% macro bonuses(asset) %}
{% if asset.power %}
{{ bonus(say("fight.power_bonus" if asset.suit == "clubs" else "fight.suited_bonus", bonus=asset.power, symbol=asset.symbol), asset.power_counts) }}
{% endif %}
{% if asset.toughness %}{{ bonus(say("fight.toughness_bonus", bonus=asset.toughness), asset.toughness_counts) }}{% endif %}
{% endmacro %}

{% macro card_head(eyebrow, title) %}
<head>
  <text style="label" lines="1">{{ eyebrow }}</text>
  <text style="card-title" lines="2" before="1">{{ title }}</text>
  <rule colour="own" weight="1.4" double="yes" before="3"/>
</head>
{% endmacro %}

{% macro card_words(prose, large_print) %}
{# A few words are set larger, and centred. #}
{% set few = prose.text | length < 150 %}
<prose style="{{ 'card-brief' if few else 'card-text' }}" align="{{ 'centre' if few and not large_print else 'left' }}">{{ prose }}</prose>
{% endmacro %}

{% macro card_foot(slug) %}
<foot style="card-foot">
  <row gap="4" valign="bottom">
    <text>
      {% if slug.packet %}<b>{{ say("footer.packet", number=slug.packet) }}</b> · {{ slug.name }}
      {% elif slug.envelope %}<b>{{ say("footer.envelope", code=slug.envelope) }}</b>{% endif %}
    </text>
    <stack width="auto" align="right">
      <text if-continued="yes"><b>{{ say("footer.part", page=page, pages=pages) }}</b></text>
      {{ say("footer.revision", mark=revision) }}
    </stack>
  </row>
</foot>
{% endmacro %}

{% macro tick(words="") -%}
{% if words %}<list marker="tick"><item>{{ words }}</item></list>{% else %}<tick/>{% endif %}
{%- endmacro %}
