{# The foot of every sheet. #}
<footer format="1">
  <row gap="12" valign="bottom">
    <text share="3">{{ event.title }}{% if event.date and not large_print %} · {{ event.date }}{% endif %}</text>
    <text width="auto" align="centre">{{ say("footer." ~ slug.readers, name=slug.name) }}</text>
    <text {{ 'width="auto"' | safe if large_print else 'share="3"' | safe }} align="right">
      {% if slug.packet %}<b>{{ say("footer.packet", number=slug.packet) }}</b> · {% endif %}
      {{ say("footer.page", page=page, pages=pages) }} · {{ say("footer.revision", mark=revision) }}
    </text>
  </row>
</footer>
