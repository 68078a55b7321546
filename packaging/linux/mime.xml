<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lanternwood">
    <comment>Lanternwood saved game</comment>
    <comment xml:lang="de">Lanternwood-Spielstand</comment>
    <comment xml:lang="es">Partida guardada de Lanternwood</comment>
    <comment xml:lang="fr">Partie enregistrée de Lanternwood</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="lanternwood"/>
    <glob pattern="*.lanternwood"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Lntw"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
