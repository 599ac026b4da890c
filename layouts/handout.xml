{# A handout, in the packet of each of its readers. #}
{% from "parts.xml" import masthead %}
<page format="1" margin="78">
  {{ masthead(say("kind.handout"), piece.title, event.logo) }}
  <prose style="reading">{{ piece.text }}</prose>
</page>
