{# Who is expected, for whoever hands out the packets. That may be a player, so it spoils nothing. #}
{% import "parts.xml" as parts %}
{% set players = piece.people | selectattr("player") | list %}
<page format="1">
  {{ parts.masthead(say("door.expected", count=piece.people | length), say("kind.door"), event.logo, [event.title, event.date] | select | join(" · ")) }}
  <table columns="auto 1 {{ 1 if players }} auto" style="reading" padding="{{ 7 if piece.people | length < 20 else 3 }}" valign="middle">
    <tr heading="yes"><td>{{ say("door.here") }}</td>{% if players %}<td>{{ say("binder.column.player") }}</td>{% endif %}<td>{{ say("binder.column.name") }}</td><td>{{ say("door.packet") }}</td></tr>
    {% for one in piece.people %}
    <tr><td><tick/></td>{% if players %}<td><b>{{ one.player }}</b></td>{% endif %}<td>{{ one.name }}</td><td align="right"><b>{{ one.packet }}</b></td></tr>
    {% endfor %}
  </table>
  <text style="note" before="8">{{ say("door.no_show") }}</text>
</page>
