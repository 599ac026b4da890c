{# A handout with `in_world`: a letter, a cutting or a will, with nothing on it from outside the story. #}
{% set short = piece.text.text | length < 700 and not large_print %}
<page format="1" margin="{{ 54 if large_print else 96 if short else 78 }}" colour="ink">
  <text style="prop-title" align="centre" after="8">{{ piece.title }}</text>
  <row after="22"><stack share="2"/><rule colour="ink" weight="0.6"/><stack share="2"/></row>
  <prose style="{{ 'prop' if short else 'reading' }}">{{ piece.text }}</prose>
</page>
