<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@app_id@</id>
  <name>@app_name@</name>
  <summary>@summary@</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play Othello, also known as Reversi, against a friend or against the computer at twelve levels.
      Review a game to see why it was lost, train on your mistakes, explore openings,
      and run tournaments between bots.
    </p>
  </description>
  <launchable type="desktop-id">@app_id@.desktop</launchable>
  <provides>
    <binary>othello</binary>
    <mediatype>@mime_type@</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@version@" date="@release_date@"/>
  </releases>
</component>
