{# A handout. A short one is set large, in a frame, and a long one in two columns. #}
{% from "parts.xml" import masthead %}
{% set letters = piece.text.text | length %}
{% set short = (letters < 700 or letters + 50 * piece.text.text.count("\n") < 1400) and not large_print %}
<page format="1" margin="{{ 72 if large_print else 40 }}" pages="{{ 1 if short }}">
  {% if short %}
  <box stroke="line" weight="1.5" radius="8" padding="8 14 9 14">
    {{ masthead(say("kind.handout"), piece.title, event.logo) }}
    <prose style="{{ 'prop' if letters < 700 else 'notice' }}">{{ piece.text }}</prose>
  </box>
  {% else %}
  {{ masthead(say("kind.handout"), piece.title, event.logo) }}
  {# A picture or a table needs the width of the page. #}
  <columns count="{{ 1 if piece.wide else 2 }}" gutter="18"><prose style="reading">{{ piece.text }}</prose></columns>
  {% endif %}
</page>
