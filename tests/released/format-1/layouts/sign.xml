{# A sign for the wall: the OK check-in, or the Codex. #}
{% set key = "sign." ~ piece.subject %}
<page format="1" pages="1" margin="54">
  <box grow="yes" stroke="own" weight="2.5" radius="10" padding="30 32" valign="middle" align="centre" gap="14">
    <sigil name="{{ 'tower' if piece.subject == 'codex' else 'star' }}" size="96"/>
    <text style="chapter" colour="muted" before="0" lines="1">{{ say(key ~ ".eyebrow") }}</text>
    <text style="poster" lines="1">{{ say(key ~ ".title") }}</text>
    <rule colour="own" weight="1.8" double="yes" after="20"/>
    {% if piece.subject == "check-in" %}<text style="poster-text" after="20">{{ say(key ~ ".text") }}</text>{% endif %}
    <stack style="poster-text" gap="{{ 22 if piece.subject == 'codex' else 10 }}">
      {% for line in each("codex.duties" if piece.subject == "codex" else key ~ ".answers") %}<text>{{ line }}</text>{% endfor %}
    </stack>
    <rule before="20"/>
    <text style="poster-text"><i>{{ say(key ~ ".closing") }}</i></text>
  </box>
</page>
