{# The organiser's plan. It names restricted pieces by code alone. #}
{% from "parts.xml" import masthead, tick %}
{% import "plan-parts.xml" as parts %}
{% set plan = piece.plan %}
<page format="1">
  {{ masthead(say("plan.eyebrow"), say("kind.start-here"), event.logo, [event.title, event.date] | select | join(" · ")) }}
  {% if piece.partial %}<text style="plain"><b>{{ say("plan.partial") }}</b></text>{% endif %}

  {{ parts.step(say("plan.bring")) }}
  <columns>
    <list marker="tick" style="plain" gap="3">
      {{ parts.stationery(plan) }}
      {% if piece.packets %}<item>{{ say("plan.packet_envelopes", count=piece.packets | length, size=piece.packet_envelope) }}</item>{% endif %}
      {% if piece.envelopes and not plan.fold_up %}
      <item>{{ say("plan.envelopes", count=piece.envelopes | length, size=piece.envelope_size, nominal=piece.envelope_nominal) }}</item>
      {% endif %}
      <item>{{ say("plan.tools") }}</item>
      {% if piece.decks %}<item>{{ say("plan.decks", count=piece.decks) }}</item>{% endif %}
      {% if piece.heroes %}<item>{{ say("plan.dice", count=piece.heroes) }}</item>{% endif %}
    </list>
  </columns>

  {{ parts.step(say("plan.print")) }}
  {{ parts.printing(plan) }}

  {% if piece.envelopes %}
  <stack together="yes">
  {{ parts.step(say("plan.make_fold_ups" if plan.fold_up else "plan.make_envelopes")) }}
  {{ parts.folding(plan) }}
  <text style="plain" after="6" keep="yes">{{ say("plan.match") }}</text>
  <table columns="2 {{ 2 if piece.envelope_style == 'labels' }} 3 2 3 5" reflow="yes">
    <tr heading="yes">
      {% for key in ["code", "label", "insert", "cards", "holds", "goes"] if key != "label" or piece.envelope_style == "labels" %}<td>{{ say("plan.column." ~ key) }}</td>{% endfor %}
    </tr>
    {% for one in piece.envelopes %}
    <tr>
      <td><b>{{ one.code }}</b></td>
      {% if piece.envelope_style == "labels" %}<td>{{ tick() }}</td>{% endif %}
      <td>{{ tick(say("plan.sheets", count=one.sheets)) }}</td>
      <td>{{ tick(one.cards) if one.cards else "–" }}</td>
      <td>{% for code in one.holds %}{{ tick(code) }}{% else %}–{% endfor %}</td>
      <td>{{ tick(say("plan.goes_inside", code=one.inside) if one.inside else say("plan.goes_in_packet", packet=one.packet) if one.packet else say("plan.goes_out")) }}</td>
    </tr>
    {% endfor %}
  </table>
  </stack>
  {% endif %}

  {% if piece.packets %}
  {{ parts.step(say("plan.stuff")) }}
  <text style="plain" after="6" keep="yes">{{ say("plan.stuff_text") }}</text>
  {% set combat = piece.packets | selectattr("combat_cards") | list %}
  {% set held = piece.packets | selectattr("envelopes") | list %}
  <table columns="9 2 3 {{ 3 if combat }} 3 2 {{ 4 if held }}" reflow="yes">
    <tr heading="yes">
      {% for key in ["packet", "label", "sheets", "combat" if combat, "cards", "badge", "envelopes" if held] | select %}<td>{{ say("plan.column." ~ key) }}</td>{% endfor %}
    </tr>
    {% for one in piece.packets %}
    <tr>
      <td><b>{{ one.packet }}</b> · {{ one.name }}{% if one.player %} <span colour="muted">({{ one.player }})</span>{% endif %}</td>
      <td>{{ tick() }}</td>
      <td>{{ tick(one.sheets) }}</td>
      {% if combat %}<td>{{ tick() if one.combat_cards else "–" }}</td>{% endif %}
      <td>{{ tick(one.cards) if one.cards else "–" }}</td>
      <td>{{ tick() }}</td>
      {% if held %}<td>{% for code in one.envelopes %}{{ tick(code) }}{% else %}–{% endfor %}</td>{% endif %}
    </tr>
    {% endfor %}
  </table>
  {% endif %}

  <stack together="yes">
  {{ parts.step(say("plan.after")) }}
  <list marker="tick" style="plain" gap="4">
    <item>{{ say("plan.mark") }}</item>
    {% if piece.cast_is_posted %}<item>{{ say("plan.posted") }}</item>{% endif %}
    {% if piece.packets %}<item>{{ say("plan.email") }}</item>{% endif %}
    {% if not piece.partial %}<item>{{ say("plan.site", address=piece.site) if piece.site else say("plan.no_site") }}</item>{% endif %}
  </list>
  </stack>
</page>
