{# The first or last sheet of the storytellers' job. Whichever way up the stack lies, it shows only this. #}
<page format="1" pages="1" margin="72">
  <box grow="yes" valign="middle" align="centre" gap="12">
    <sigil name="key" size="110" after="8"/>
    <text style="title" lines="2">{{ say("footer.storyteller") }}</text>
    <rule colour="own" weight="1.8" double="yes"/>
    <text style="notice">{{ say("plan.cover.last" if piece.is_last else "plan.cover.first") }}</text>
  </box>
</page>
