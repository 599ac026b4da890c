{# The organiser's plan. It names restricted pieces by code alone. #}
{% from "parts.xml" import masthead %}
{% from "plan-parts.xml" import tick %}
{% import "plan-parts.xml" as parts %}
{% from "prop-parts.xml" import destinations, goes, stapled_notes %}
{% set coded = piece.props | selectattr("cards") | list or piece.props | selectattr("papers") | list %}
{% set plan = piece.plan %}
{% set sealed = "sealed" if piece.notes else "envelopes" %}
{% set fold_up = plan.envelope_style == "fold-up" %}
<page format="1">
  {{ masthead(say("plan.eyebrow"), say("kind.start-here"), event.logo, [event.title, event.run, event.date] | select | join(" · ")) }}
  {% if piece.partial %}<text style="plain"><b>{{ say("plan.partial") }}</b></text>{% endif %}
  {% if piece.replacing %}
  {{ parts.step(say("plan.replace.heading")) }}
  <list marker="tick" style="plain" gap="3">{% for step in piece.replacing %}<item>{{ step }}</item>{% endfor %}</list>
  {% endif %}

  {{ parts.step(say("plan.bring")) }}
  <columns>
    <list marker="tick" style="plain" gap="3">
      {{ parts.stationery(plan) }}
      {% if piece.packets %}<item>{{ say("plan.packet_envelopes", count=piece.packets | length, size=piece.packet_envelope) }}</item>{% endif %}
      {% if piece.envelopes and not fold_up %}
      <item>{{ say("plan.envelopes", count=piece.envelopes | sum(attribute="count"), size=piece.envelope_size, nominal=piece.envelope_nominal) }}</item>
      {% endif %}
      {% set piles = piece.props | sum(attribute="cards_in_room") %}
      {% if piles %}<item>{{ say("plan.room_envelopes", count=piles) }}</item>{% endif %}
      {% for job in plan.jobs if job.stem == "badges" and job.finish %}<item>{{ say("plan.holders", count=piece.badges) }}</item>{% endfor %}
      <item>{{ say("plan.tools") }}</item>
      {% if piece.notes %}<item>{{ say("plan.stapler") }}</item>{% endif %}
      {% if piece.decks %}<item>{{ say("plan.decks", count=piece.decks) }}</item>{% endif %}
      {% if piece.heroes %}<item>{{ say("plan.dice", count=piece.heroes) }}</item>{% endif %}
    </list>
  </columns>
  {% if not piece.partial %}<text style="small" colour="muted" before="8">{{ say("plan.other_supplies", other="Letter" if plan.paper == "A4" else "A4") }} {{ say("plan.larger_stock") if large_print }}</text>{% endif %}

  {{ parts.step(say("plan.print")) }}
  <text style="plain" after="6" keep="yes">{{ say("plan.spoilers") }}</text>
  {{ parts.printing_in_large_print(plan) if large_print else parts.printing(plan) }}
  {% if piece.omitted %}<text style="small" before="6">{{ say("plan.omitted") }} {% for stem in piece.omitted %}{{ say("file." ~ stem) }}{{ "." if loop.last else ", " }}{% endfor %}</text>{% endif %}
  {% if piece.props %}{{ destinations(piece.props, large_print) }}{% endif %}

  {% if piece.notes %}{{ stapled_notes(piece.notes, coded, large_print) }}{% endif %}

  {% if piece.envelopes %}
  {% set labelled = plan.jobs | selectattr("stem", "eq", "envelope-labels") | list %}
  {% set cards = piece.envelopes | selectattr("cards") | list %}
  {% set nested = piece.envelopes | selectattr("holds") | list or piece.envelopes | selectattr("papers") | list %}
  <stack together="yes" keep="yes">
  {{ parts.step(say("plan.make_fold_ups" if fold_up else "plan.make_envelopes")) }}
  <list marker="number" style="plain" gap="2" after="6">
    {% if piece.envelopes | selectattr("sheets") | list %}{{ parts.folding(plan) }}{% endif %}
    <item>{{ say("plan.fill." ~ plan.envelope_style) }} {{ say("plan.props.sealed" if coded else "plan.sealed_cards") if cards }}</item>
    {% if not fold_up %}<item>{{ say("plan.tuck") }}</item>
    {% elif piece.envelopes | selectattr("sheets", "gt", 1) | list %}<item>{{ say("plan.second_sheets") }}</item>{% endif %}
  </list>
  {% set notes = [
    say("plan.nested") if piece.envelopes | selectattr("holds") | list,
    say("plan.sealed_papers") if piece.envelopes | selectattr("papers") | list,
    say("plan.alike") if piece.envelopes | selectattr("count", "gt", 1) | list,
  ] | select | join(" ") %}
  {% if notes %}<text style="plain" after="6" keep="yes">{{ notes }}</text>{% endif %}
  </stack>
  {% set narrow, wide = ("auto", "auto") if large_print else (2, 3) %}
  <table columns="{{ narrow }} {{ narrow if labelled }} {{ wide }} {{ narrow if cards }} {{ 3 if nested }} {{ 7 if large_print else 5 }}">
    <tr heading="yes">
      {% for key in ["code", "label" if labelled, "fold_up" if fold_up else "insert", "cards" if cards, "holds" if nested, "goes"] | select %}<td>{{ say("plan.column." ~ key) }}</td>{% endfor %}
    </tr>
    {% for one in piece.envelopes %}
    <tr>
      <td><b>{{ one.code }}{% if one.count > 1 %}&#160;×{{ one.count }}{% endif %}</b></td>
      {% if labelled %}<td>{{ tick() }}</td>{% endif %}
      <td>{{ tick(say("plan.sheets", count=one.sheets)) if one.sheets else "–" }}</td>
      {% if cards %}<td>{{ tick(one.cards) if one.cards else "–" }}</td>{% endif %}
      {% if nested %}<td>{{ tick(say("plan.papers", count=one.papers)) if one.papers }}{% for code in one.holds %}{{ tick(code) }}{% else %}{{ "–" if not one.papers }}{% endfor %}</td>{% endif %}
      <td>{{ tick(goes(one)) }}</td>
    </tr>
    {% endfor %}
  </table>
  {% endif %}

  {% if piece.packets %}
  <stack together="{{ not large_print }}">
  {{ parts.step(say("plan.stuff")) }}
  <text style="plain" after="6" keep="yes">{{ say("plan.stuff_text") }} {{ say("plan.shared_pages") }} {{ say("plan.props.stuff") if coded }}{% if piece.badges_by_name %} {{ say("plan.more_badges") }}{% endif %}</text>
  {% set combat = piece.packets | selectattr("combat_cards") | list %}
  {% set held = piece.packets | selectattr("envelopes") | list %}
  {% set printed = plan.jobs | map(attribute="stem") | list %}
  {% set labels, badges = "packet-labels" in printed, "badges" in printed %}
  {# These files have a column of their own below. Any other is headed by its title. #}
  {% set usual = ["packets", "combat-cards", "cards", "badges", "packet-labels"] %}
  {% set others = piece.packets[0].shares | map(attribute="stem") | reject("in", usual) | list %}
  {% if large_print %}
  {% for one in piece.packets %}
  <stack together="yes" style="plain" gap="3" after="8">
    <rule/>
    <text><b>{{ one.packet }} · {{ one.name }}</b>{% if one.player %} ({{ one.player }}){% endif %}</text>
    {% set counts = [("sheets", one.sheets), ("combat", one.combat_cards), ("cards", one.cards), (sealed, one.envelopes | join(", "))] %}
    {% for some in ([("label", "")] * labels + counts | selectattr(1) | list + [("badge", "")] * badges) | batch(3, ("", "")) %}
    <row gap="8">{% for key, count in some %}<stack>{{ tick(say("plan.column." ~ key) ~ (": " ~ count if count else "")) if key }}</stack>{% endfor %}</row>
    {% endfor %}
    {% for share in one.shares if share.stem in others and share.count %}{{ tick(say("file." ~ share.stem) ~ ": " ~ share.count) }}{% endfor %}
  </stack>
  {% endfor %}
  {% else %}
  <table columns="10 {{ 2 if labels }} 2 {{ 3 if combat }} 2 {{ 2 if badges }} {{ (7 if held | map(attribute='envelopes') | map('length') | max > 2 else 3) if held }} {{ '3 ' * others | length }}">
    <tr heading="yes">
      {% for key in ["packet", "label" if labels, "sheets", "combat" if combat, "cards", "badge" if badges, sealed if held] | select %}<td>{{ say("plan.column." ~ key) }}</td>{% endfor %}
      {% for stem in others %}<td>{{ say("file." ~ stem) }}</td>{% endfor %}
    </tr>
    {% for one in piece.packets %}
    <tr>
      <td><b>{{ one.packet }}</b> · {{ one.name }}{% if one.player %} <span colour="muted">({{ one.player }})</span>{% endif %}</td>
      {% if labels %}<td>{{ tick() }}</td>{% endif %}
      <td>{{ tick(one.sheets) if one.sheets else "–" }}</td>
      {% if combat %}<td>{{ tick(one.combat_cards) if one.combat_cards else "–" }}</td>{% endif %}
      <td>{{ tick(one.cards) if one.cards else "–" }}</td>
      {% if badges %}<td>{{ tick() }}</td>{% endif %}
      {% if held %}<td>{% if one.envelopes | length > 2 %}{{ tick(one.envelopes | join(", ")) }}{% else %}{% for code in one.envelopes %}{{ tick(code) }}{% else %}–{% endfor %}{% endif %}</td>{% endif %}
      {% for share in one.shares if share.stem in others %}<td>{{ tick(share.count) if share.count else "–" }}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
  {% endif %}
  </stack>
  {% endif %}

  <stack together="{{ not large_print }}">
  {{ parts.step(say("plan.after")) }}
  <list marker="tick" style="plain" gap="4">
    <item>{{ say("plan.mark") }}</item>
    {% if not piece.partial and (piece.envelopes or piece.notes) %}<item>{{ say("plan.hand_over") }}</item>{% endif %}
    {% for job in plan.jobs if job.stem == "cued" %}<item>{{ say("plan.hand_over_cued") }}</item>{% endfor %}
    {% if piece.cast_is_posted %}<item>{{ say("plan.posted") }}</item>{% endif %}
    {% if piece.packets and piece.needs_email %}<item>{{ say("plan.must_email") }}</item>{% endif %}
    {% if piece.packets and piece.has_players_files %}<item>{{ say("plan.email") }}</item>{% endif %}
    {% if not piece.partial and event.system == "invictus" %}<item>{{ say("plan.site", address=piece.site) if piece.site else say("plan.no_site") }}</item>{% endif %}
  </list>
  </stack>
</page>
