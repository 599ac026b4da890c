{# The outside of a stapled note or a notebook's page. If it runs on, a larger note is tried. #}
{% import "parts.xml" as parts %}
{% set roomy = slot.height > 130 and not large_print %}
{% set limited = piece.orders or piece.ask %}
{% set terms = [
  say("note.after", page=piece.page - 1) if piece.page > 1,
  say("envelope.orders_or_ask" if piece.ask else "envelope.orders", orders=listing(piece.orders, "or")) if piece.orders
    else say("envelope.ask") if piece.ask,
  say("envelope.alone") if not piece.collaborate
    else say("envelope.shared" if limited else "envelope.together") if piece.cost and not piece.page,
] | select | list %}
<card format="1" inset="9" gap="{{ 6 if roomy else 2 }}" continues="yes" floor="8.5">
  <row gap="8" valign="middle">
    {% if piece.cost %}<text width="auto" style="{{ 'figure' if roomy and piece.cost | length == 1 else 'hand' }}">{{ parts.suits(piece.cost) }}</text>{% endif %}
    <text style="card-title">{{ piece.title }}{% if piece.page %} · {{ say("note.page", page=piece.page) }}{% endif %}</text>
    <text width="auto" style="code">{{ piece.code }}</text>
  </row>
  <rule colour="own" weight="1"/>
  <stack grow="yes" gap="{{ 6 if roomy else 2 }}" before="1">
    {% if piece.open_when %}<text style="{{ 'notice' if roomy else 'card-brief' }}">{{ say("envelope.open_when") if not piece.says_when }} {{ piece.open_when }}</text>{% endif %}
    {% if piece.label %}<prose style="card-text">{% if large_print %}{{ piece.label }}{% else %}<i>{{ piece.label }}</i>{% endif %}</prose>{% endif %}
  </stack>
  <row gap="6" valign="bottom">
    <text style="card-rule">{% for term in terms %}{{ term }} {% endfor %}</text>
    <text width="auto" style="card-foot">{{ say("footer.revision", mark=revision) }}</text>
  </row>
</card>
