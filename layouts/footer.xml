{# The foot of every sheet. A prop's has only its code and page number. #}
<footer format="1">
  {% if slug.readers == "prop" %}
  <text align="right">{{ revision }} · {{ page }}</text>
  {% else %}
  <row gap="12" valign="bottom">
    <text share="3">{{ event.title }}{% if event.date and not (large_print or slug.section) %} · {{ event.date }}{% endif %}</text>
    <text width="auto" align="centre">{{ say("footer." ~ slug.readers, name=slug.name) }}{% if slug.section %} · <b>{{ slug.section }}</b>{% endif %}</text>
    <text {{ 'width="auto"' | safe if large_print else 'share="3"' | safe }} align="right">
      {% if slug.packet %}<b>{{ say("footer.packet", number=slug.packet) }}</b> · {% endif %}
      {{ say("footer.page", page=page, pages=pages) }} · {{ say("footer.revision", mark=revision) }}
    </text>
  </row>
  {% endif %}
</footer>
