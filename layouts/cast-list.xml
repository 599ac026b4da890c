{# The who's who: in each packet, or once for the wall when the cast is large. #}
{% from "parts.xml" import masthead, played_by, standing %}
<page format="1" pages="1" notes="{{ say('sheet.notes') if not piece.posted }}">
  {{ masthead(say("cast.intro"), say("kind.cast-list"), event.logo) }}
  <columns>
    {% for person in piece.people %}
    <stack together="yes" after="5">
      <row gap="9">
        {% if person.portrait %}<image of="{{ person.portrait }}" alt="{{ person.name }}" size="38" height="48" width="38"/>
        {% elif person.crest %}<sigil name="{{ person.crest.sigil }}" size="32" colour="ink"/>
        {% else %}<sigil name="star" size="32" colour="line"/>{% endif %}
        <stack gap="1">
          <text style="card-title">{{ person.name }}</text>
          <text style="note">{{ [standing(person), person.pronouns, played_by(person)] | select | join(" · ") }}</text>
          <prose>{{ person.concept }}</prose>
        </stack>
      </row>
      <rule before="5"/>
    </stack>
    {% endfor %}
  </columns>
</page>
