{# Follows an event's own start-here.xml, if that does not say where the props go. #}
{% from "prop-parts.xml" import destinations %}
<page format="1">{{ destinations(piece.props, large_print) }}</page>
