{# A sign that lies under another. It looks like any other, and its foot says which hides it. #}
{# format="1" #}
{% include "room-sign.xml" %}
