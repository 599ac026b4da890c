{# The order for a copy shop: each job with its paper, sides, copies and finishing. #}
{% from "parts.xml" import masthead %}
{% from "plan-parts.xml" import sheets_of %}
<page format="1">
  {{ masthead(say("footer.shop"), say("ticket.title"), event.logo, [event.title, event.date] | select | join(" · ")) }}
  <row gap="18" after="12">
    {% for key in ["name", "phone", "due"] %}
    <stack><text style="small" colour="muted" after="16">{{ say("ticket.blank." ~ key) }}</text><rule colour="ink"/></stack>
    {% endfor %}
  </row>
  <list style="plain" gap="2" after="10">
    <item>{{ say("ticket.colour" if piece.in_colour else "ticket.black") }}</item>
    {% for rule in each("ticket.rules") %}<item>{{ rule }}</item>{% endfor %}
    {% if piece.lines | selectattr("medium", "in", ["avery", "ready-cut", "envelopes"]) | list %}<item>{{ say("ticket.stock") }}</item>{% endif %}
  </list>
  <table columns="15 9 8 5 5 22" align="left left left centre centre left">
    <tr heading="yes">{% for key in ["file", "paper", "sides", "pages", "sheets", "finishing"] %}<td>{{ say("ticket.column." ~ key) }}</td>{% endfor %}</tr>
    {% for line in piece.lines %}
    <tr>
      <td><row gap="5"><tick/><text><b>{{ line.name }}</b></text></row></td>
      <td>{{ say("plan.medium." ~ line.medium, paper=piece.paper, stock=line.stock) }}</td>
      <td>{{ say("plan.sides." ~ line.duplex) }}</td>
      <td>{{ line.pages }}</td>
      <td><b>{{ line.sheets }}</b></td>
      <td>
        {% for pile in line.piles %}
        <text>{{ say("plan.at_sheets", count=pile.sheets, sheets=sheets_of(pile)) }} {{ say("file." ~ pile.stem) }}{% if pile.finish in ["cut", "fold-over"] %} · <b>{{ say("ticket.finish.cut") }}</b>{% endif %}</text>
        {% else %}{{ say("ticket.finish.none") }}{% endfor %}
      </td>
    </tr>
    {% endfor %}
  </table>
  <text style="plain" before="8">{{ say("ticket.total", count=piece.lines | sum(attribute="sheets")) }} {{ say("ticket.card") if piece.lines | selectattr("medium", "eq", "card") | list }}</text>
</page>
