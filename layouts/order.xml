{# An Order's write-up, to put up where all can read it. #}
{% from "order-parts.xml" import write_up %}
<page format="1" colour="{{ piece.crest.colour }}" margin="72" pages="1">
  {% set length = piece.description.text | length %}
  {% if length < 300 and not large_print %}<space height="70"/>{% endif %}
  {{ write_up(piece, 170, "poster-text" if length < 300 else "notice", large_print) }}
</page>
