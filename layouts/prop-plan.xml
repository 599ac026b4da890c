{# Follows an event's own start-here.xml, if that does not say where the props or the notes go. #}
{% from "prop-parts.xml" import destinations, stapled_notes %}
<page format="1">
  {% if piece.props %}{{ destinations(piece.props, large_print) }}{% endif %}
  {% if piece.notes %}{{ stapled_notes(piece.notes, piece.props | selectattr("cards") | list, large_print) }}{% endif %}
</page>
