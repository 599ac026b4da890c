{# The Narrator's sheet: the moves on one page, the rolls, their odds and the Heroes on the next. #}
{% from "parts.xml" import heading %}
{% import "dice-parts.xml" as dice %}
{% macro caption(address, words) %}
<text style="note" colour="ink" link="{{ address }}"><b>{{ words }}</b><br/>{{ address.partition("://")[2] }}</text>
{% endmacro %}
{% macro code(address, words, size) %}
<row gap="4" valign="middle">
  <qr address="{{ address }}" size="{{ size }}"/>
  {{ caption(address, words) }}
</row>
{% endmacro %}
{% macro title(words) %}
<row gap="12" valign="bottom" reflow="yes">
  <text style="title" width="auto">{{ words }}</text>
  <text style="eyebrow" align="{{ 'left' if large_print else 'right' }}">{{ say("narrator.cards_only" if piece.cards_only else "narrator.eyebrow") }}</text>
</row>
<rule colour="ink" weight="1.8" double="yes" before="3" after="10"/>
{% endmacro %}
<page format="1" orientation="landscape" margin="38" pages="{{ 1 if piece.cards_only else 2 if piece.heroes | length < 7 else 3 }}">
  {{ title(say("narrator.title")) }}
  <row gap="12" reflow="yes" after="{{ 10 if piece.has_site else 3 }}">
    {% for tier in piece.tiers %}
    {% set key = "dice.tiers." ~ tier.tier %}
    <box stroke="ink" radius="7" together="{{ large_print }}">
      <box fill="{{ {'soft': 'tint', 'hard': 'shade', 'doom': 'banner'}[tier.tier] }}" radius="7 0" padding="4 10" keep="yes">
        <row valign="middle" gap="8">
          {% if tier.tier == "doom" %}
          <text style="chapter" colour="on_banner" width="auto">{{ say(key ~ ".name") }}</text>
          <text style="label" colour="on_banner" align="right">{{ say("narrator.doom") }}</text>
          {% else %}
          <text style="chapter">{{ say(key ~ ".name") }}</text>
          <text style="chapter" align="right">{{ say("narrator.faces." ~ tier.tier) }}</text>
          {% endif %}
        </row>
      </box>
      <box padding="5 10" grow="yes">
        <text style="caption" after="2">{{ say(key ~ ".summary") }}</text>
        <table style="body" padding="1.2">
          {% for move in each(key ~ ".moves") %}<tr><td>{{ move }}</td></tr>{% endfor %}
          {% for move in tier.moves %}
          <tr><td><span colour="accent">✦</span> {% if move.secret %}<span style="label" colour="accent">{{ say("narrator.secret") }}</span>{% endif %} {{ move.text }}</td></tr>
          {% endfor %}
        </table>
      </box>
      <box padding="0 8 3 3">{{ code(tier.address, say("narrator.phone"), 62) }}</box>
    </box>
    {% endfor %}
  </row>
  {% if not piece.has_site %}<text style="note" colour="ink" after="5">{{ say("local_codes") }}</text>{% endif %}
  <row gap="12" reflow="yes" style="small" together="{{ not large_print }}">
    <stack>
      {{ heading(say("narrator.prompts")) }}
      <list gap="2">{% for prompt in each("dice.prompts") %}<item>{{ prompt }}</item>{% endfor %}</list>
    </stack>
    <stack>
      {{ heading(say("narrator.perils")) }}
      {{ dice.perils("tick", "small", piece.max_danger_dice) }}
    </stack>
    <stack>
      {{ heading(say("narrator.fate")) }}
      <pips shape="circle" count="12" size="15" after="5"/>
      <list gap="1">{% for rule in each("dice.fate") %}<item>{{ rule }}</item>{% endfor %}</list>
    </stack>
    {% if not piece.has_site %}
    <stack share="0.62">
      <qr address="{{ say('dice.publisher_page') }}" size="66"/>
      {{ caption(say("dice.publisher_page"), say("narrator.publisher")) }}
    </stack>
    {% endif %}
  </row>
  {% if not piece.cards_only %}
  <stack together="{{ not large_print }}" before="20">
    {{ title(say("narrator.tables")) }}
    <row gap="22" reflow="yes" style="{{ 'plain' if piece.heroes else 'reading' }}">
      <stack share="1.1">
        {{ heading(say("dice_rules.when")) }}
        {{ dice.when_to_roll() }}
        {{ heading(say("dice_rules.rolls")) }}
        {% for key in ["action", "reaction", "downtime"] %}
        <text after="5"><b>{{ say("dice.rolls." ~ key ~ ".name") }}.</b> {{ say("dice.rolls." ~ key ~ ".text") }}</text>
        {% endfor %}
      </stack>
      <stack>
        {{ heading(say("narrator.outcomes")) }}
        {{ dice.outcomes() }}
        {{ heading(say("narrator.hero_odds")) }}
        {{ dice.odds(piece.hero_odds) }}
      </stack>
      <stack>
        {{ heading(say("dice_rules.danger")) }}
        <text after="8">{{ say("dice.danger") }} {{ say("dice.no_danger_dice") }}</text>
        <table look="grid" align="centre" columns="2 2 3 3" padding="{{ 2 if piece.heroes else 4 }}" style="plain" together="yes">
          <tr heading="yes"><td>{{ say("hero.dice") }}</td>{% for key in ["soft", "hard", "six"] %}<td>{{ say("narrator." ~ key) }}</td>{% endfor %}</tr>
          {% for row in piece.danger_odds %}
          <tr><td><b>{{ row.dice }}</b></td><td>{{ row.soft }}</td><td>{{ row.hard }}</td><td>{{ row.six }}</td></tr>
          {% endfor %}
        </table>
        {{ heading(say("narrator.openings")) }}
        <text>{{ say("dice.opening") }}</text>
      </stack>
    </row>
  </stack>
  {% endif %}
  {% if piece.heroes %}
  <table columns="3 3 2 2 6" reflow="yes" valign="middle" padding="4" style="small" before="14">
    <tr heading="yes">{% for key in ["hero.title", "hero.health", "hero.exhaustion", "hero.luck", "hero_strip.perils"] %}<td>{{ say(key) }}</td>{% endfor %}</tr>
    {% for hero in piece.heroes %}
    <tr>
      <td><b>{{ hero.name }}</b></td>
      <td>{% if hero.health %}<pips count="{{ hero.health }}" filled="{{ hero.harm }}" heavy="{{ hero.critical }}" size="12"/>{% endif %}</td>
      <td><pips count="{{ hero.exhaustion_boxes }}" filled="{{ hero.exhaustion }}" size="12"/></td>
      <td><pips shape="circle" count="{{ hero.luck_boxes }}" filled="{{ hero.luck }}" size="12"/></td>
      <td><row gap="6" reflow="yes">
        {% for peril in ["critical_health", "encumbrance", "exhaustion"] %}
        <row gap="3" valign="middle"><stack width="14"><pips count="1" filled="{{ (peril in hero.perils) | int }}" size="12"/></stack><text>{{ say("dice.perils." ~ peril ~ ".name") }}</text></row>
        {% endfor %}
      </row></td>
    </tr>
    {% endfor %}
  </table>
  {% endif %}
</page>
