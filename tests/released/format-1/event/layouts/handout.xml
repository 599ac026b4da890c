{% from "parts.xml" import masthead %}
<page format="1">
  {{ masthead(say("kind.handout"), piece.title, event.logo) }}
  <prose style="tide">{{ piece.text }}</prose>
  <pips count="3" filled="1"/>
</page>
