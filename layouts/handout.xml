{# A handout, in the packet of each of its readers. #}
{% from "parts.xml" import masthead %}
{# A short one is a prop to be shown and passed round, so it is set large, in a frame. #}
{% set letters = piece.text.text | length %}
{% set short = (letters < 700 or letters + 50 * piece.text.text.count("\n") < 1400) and not large_print %}
<page format="1" margin="{{ 60 if short else 72 }}" pages="{{ 1 if short }}">
  {% if short %}
  <box grow="yes" stroke="line" weight="1.5" radius="8" padding="36 40 90 40" valign="middle">
    {{ masthead(say("kind.handout"), piece.title, event.logo) }}
    <prose style="{{ 'prop' if letters < 700 else 'notice' }}">{{ piece.text }}</prose>
  </box>
  {% else %}
  {{ masthead(say("kind.handout"), piece.title, event.logo) }}
  <prose style="reading">{{ piece.text }}</prose>
  {% endif %}
</page>
