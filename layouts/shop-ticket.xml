{# The order for a copy shop: each file with its paper, sides, copies and finishing. #}
{% from "parts.xml" import masthead %}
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
  <table columns="16 12 9 5 5 11" align="left left left centre centre left">
    <tr heading="yes">{% for key in ["file", "paper", "sides", "pages", "sheets", "finishing"] %}<td>{{ say("ticket.column." ~ key) }}</td>{% endfor %}</tr>
    {% for line in piece.lines %}
    <tr>
      <td><row gap="5"><tick/><text><b>{{ line.name }}</b></text></row></td>
      <td>{{ say("plan.medium." ~ line.medium, paper=piece.paper, stock=line.stock) }}</td>
      <td>{{ say("plan.sides." ~ line.duplex) }}</td>
      <td>{{ line.pages }}</td>
      <td><b>{{ line.sheets }}</b></td>
      <td>{{ say("ticket.finish.cut" if line.finish in ["cut", "fold-over"] else "ticket.finish.none") }}</td>
    </tr>
    {% endfor %}
  </table>
  <text style="plain" before="8">{{ say("ticket.total", count=piece.lines | sum(attribute="sheets")) }} {{ say("ticket.card") if piece.lines | selectattr("medium", "eq", "card") | list }}</text>
</page>
