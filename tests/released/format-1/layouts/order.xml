{# An Order's write-up, to put up where all can read it. #}
{% from "order-parts.xml" import write_up %}
<page format="1" colour="{{ piece.crest.colour }}" margin="72" pages="1">
  {{ write_up(piece, 170, "notice", large_print) }}
</page>
