{# The sign on a location's door. #}
{% from "prop-parts.xml" import neutral_foot %}
{% set length = piece.text.text | length %}
<card format="1" inset="{{ 9 if piece.strip else 42 }}" padding="{{ '8 10 4 10' if piece.strip else '44 36 12 36' }}" stroke="own" weight="2.5" radius="10" gap="{{ 4 if piece.strip else 16 }}" floor="12" least="0.4" continues="yes">
  <head align="centre">
    <text style="poster" lines="3">{{ piece.title }}</text>
    <rule colour="own" weight="1.8" double="yes" before="{{ 1 if piece.strip else 16 }}"/>
  </head>
  <stack grow="yes" valign="middle">
    <prose style="{{ 'door-text' if length < (300 if piece.strip else 1200) else 'poster-text' if length < (800 if piece.strip else 2000) else 'prop' }}" align="{{ 'centre' if length < 300 and not large_print else 'left' }}">{{ piece.text }}</prose>
  </stack>
  {{ neutral_foot() }}
</card>
