<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@mime_type@">
    <comment>Othello game</comment>
    <comment xml:lang="fr">Partie d’Othello</comment>
    <comment xml:lang="ja">Othello の棋譜</comment>
    <comment xml:lang="pt">Partida de Othello</comment>
    <sub-class-of type="application/json"/>
    <icon name="@app_id@"/>
    <glob pattern="*.othello"/>
  </mime-type>
</mime-info>
