; The installer speaks the system's language, or else the first of these. NSIS brings its other sentences.

!insertmacro MUI_LANGUAGE English
LangString SavedGame ${LANG_ENGLISH} "Lanternwood saved game"
LangString SavesStay ${LANG_ENGLISH} "Lanternwood will be removed. Your saved games and settings stay."
LangString StillRunning ${LANG_ENGLISH} "Lanternwood is still running. Close it, and try again."
LangString SystemTooOld ${LANG_ENGLISH} "Lanternwood needs 64-bit Windows 10 or later."

!insertmacro MUI_LANGUAGE German
LangString SavedGame ${LANG_GERMAN} "Lanternwood-Spielstand"
LangString SavesStay ${LANG_GERMAN} "Lanternwood wird entfernt. Deine Spielstände und Einstellungen bleiben."
LangString StillRunning ${LANG_GERMAN} "Lanternwood läuft noch. Schließ es, und versuch es noch einmal."
LangString SystemTooOld ${LANG_GERMAN} "Lanternwood braucht Windows 10 oder neuer, mit 64 Bit."

!insertmacro MUI_LANGUAGE French
LangString SavedGame ${LANG_FRENCH} "Partie enregistrée de Lanternwood"
LangString SavesStay ${LANG_FRENCH} "Lanternwood va être supprimé. Tes parties enregistrées et tes réglages restent."
LangString StillRunning ${LANG_FRENCH} "Lanternwood est encore ouvert. Ferme-le, puis réessaie."
LangString SystemTooOld ${LANG_FRENCH} "Lanternwood a besoin de Windows 10 ou plus récent, en 64 bits."

!insertmacro MUI_LANGUAGE Spanish
LangString SavedGame ${LANG_SPANISH} "Partida guardada de Lanternwood"
LangString SavesStay ${LANG_SPANISH} "Se quitará Lanternwood. Tus partidas guardadas y tus ajustes se conservan."
LangString StillRunning ${LANG_SPANISH} "Lanternwood sigue abierto. Ciérralo y vuelve a intentarlo."
LangString SystemTooOld ${LANG_SPANISH} "Lanternwood necesita Windows 10 o posterior, de 64 bits."
