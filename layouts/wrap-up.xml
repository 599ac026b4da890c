{# What really happened, for everyone once the game is over. #}
{% import "parts.xml" as parts %}
{% from "plan-parts.xml" import step %}
<page format="1" margin="60">
  {{ parts.masthead(say("wrap_up.eyebrow"), say("wrap_up.title"), event.logo, event.title) }}
  {% if piece.aftermath %}<prose style="reading">{{ piece.aftermath }}</prose>{% endif %}
  {% if piece.plots %}{{ step(say("wrap_up.plots")) }}{% endif %}
  {% for plot in piece.plots %}
  <text style="heading" after="3">{{ plot.name }}</text>
  <prose after="4">{{ plot.summary }}</prose>
  {% for part in plot.parts %}<prose style="card-text" after="3"><b>{{ part.name }}:</b> {{ part.texts[0] }}</prose>{% endfor %}
  {% if plot.others %}<text style="card-text">{{ say("wrap_up.also" if plot.parts else "wrap_up.in_it", names=listing(plot.others)) }}</text>{% endif %}
  {% endfor %}
  {% if piece.secrets %}
  {{ step(say("wrap_up.secrets")) }}
  <columns>
    {% for one in piece.secrets %}
    <stack together="{{ not large_print }}" gap="4" after="10">
      <text style="subheading">{{ one.name }}</text>
      {% for text in one.texts %}<prose style="{{ 'card-text' if piece.secrets | length > 6 else 'reading' }}">{{ text }}</prose>{% endfor %}
    </stack>
    {% endfor %}
  </columns>
  {% endif %}
  {% for one in piece.handouts %}
  {{ step(one.name) }}
  {% for text in one.texts %}<prose style="reading">{{ text }}</prose>{% endfor %}
  {% endfor %}
</page>
