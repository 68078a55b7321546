<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Lanternwood</name>
    <message>
        <source>You already carry three Challenge tiles. Take them to the Mine first.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Du trägst schon drei Prüfungen. Bring sie erst zur Mine.</translation>
    </message>
    <message>
        <source>You already have a spirit animal.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Du hast schon ein Krafttier.</translation>
    </message>
    <message>
        <source>A spirit animal costs 10 points.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Ein Krafttier kostet 10 Punkte.</translation>
    </message>
    <message>
        <source>The Mine has no Memory tiles left.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Die Mine hat keine Erinnerungen mehr.</translation>
    </message>
    <message>
        <source>The Wizard is blocking the Mine.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Der Zauberer versperrt die Mine.</translation>
    </message>
    <message>
        <source>Your satchel is full. Place some Memory tiles first.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Dein Beutel ist voll. Leg erst Erinnerungen.</translation>
    </message>
    <message>
        <source>You need a face-up Challenge tile to trade.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Zum Tauschen brauchst du eine bestandene Prüfung.</translation>
    </message>
    <message>
        <source>The discard pile has no card that you may take.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>In der Ablage ist keine Karte, die du nehmen darfst.</translation>
    </message>
    <message>
        <source>Every Challenge is face up already.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Alle Prüfungen sind schon aufgedeckt.</translation>
    </message>
    <message>
        <source>The Merchants want 5 points.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Die Händler wollen 5&#xa0;Punkte.</translation>
    </message>
    <message>
        <source>You and another player need different Memory tiles to swap.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Es gibt keine zwei Sorten zum Tauschen.</translation>
    </message>
    <message>
        <source>No Challenge can move to another city.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Keine Prüfung kann in eine andere Stadt.</translation>
    </message>
    <message>
        <source>You have already moved this turn.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Du bist in diesem Zug schon gelaufen.</translation>
    </message>
    <message>
        <source>The Sword only helps a yellow number.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Das Schwert hilft nur einer gelben Zahl.</translation>
    </message>
    <message>
        <source>The Shield only helps a green number.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Der Schild hilft nur einer grünen Zahl.</translation>
    </message>
    <message>
        <source>The Bow only helps a purple number.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Der Bogen hilft nur einer lila Zahl.</translation>
    </message>
    <message>
        <source>This card is no use against the Wizard.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Diese Karte hilft nicht gegen den Zauberer.</translation>
    </message>
    <message>
        <source>You are a team already, and nobody can lose points.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Im Bündnis verliert ohnehin niemand Punkte.</translation>
    </message>
    <message>
        <source>There is nobody left to invite.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Du kannst niemanden mehr einladen.</translation>
    </message>
    <message>
        <source>There is nobody who could come.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Es kann niemand kommen.</translation>
    </message>
    <message>
        <source>Play this card on your turn, before or after you move.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Spiel sie in deinem Zug, vor oder nach dem Laufen.</translation>
    </message>
    <message>
        <source>Play this card in a challenge, after the spin.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Spiel sie in einer Prüfung, nach dem Drehen.</translation>
    </message>
    <message>
        <source>Lanternwood met an error that it did not expect. Your game is saved up to its last move. To report the error, send this file: $file</source>
        <extracomment>app/desktop_loop.py</extracomment>
        <translation>In Lanternwood ist ein unerwarteter Fehler aufgetreten. Dein Spiel ist bis zum letzten Zug gespeichert. Wenn du den Fehler melden möchtest, schicke diese Datei mit: $file</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>app/desktop_loop.py</extracomment>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>There is no file $file.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>Die Datei $file gibt es nicht.</translation>
    </message>
    <message>
        <source>$file is damaged or cut off, so it cannot be opened.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file ist beschädigt oder unvollständig und lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>$file is larger than any Lanternwood save can be.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file ist zu groß für einen Spielstand von Lanternwood.</translation>
    </message>
    <message>
        <source>$file was saved by a newer Lanternwood. Update to open it.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file stammt aus einem neueren Lanternwood. Zum Öffnen brauchst du ein Update.</translation>
    </message>
    <message>
        <source>$file is being played in another window.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file wird gerade in einem anderen Fenster gespielt.</translation>
    </message>
    <message>
        <source>$file cannot be opened: $cause</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file lässt sich nicht öffnen: $cause</translation>
    </message>
    <message>
        <source>$file is not a Lanternwood save.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file ist kein Spielstand von Lanternwood.</translation>
    </message>
    <message>
        <source>The game cannot be saved, because the host&apos;s disk or the save is full. Nothing is lost.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>Das Spiel lässt sich nicht speichern, weil die Festplatte des Gastgebers oder der Spielstand voll ist. Es ist nichts verloren.</translation>
    </message>
    <message>
        <source>$file already exists. Resume it, or choose another name.</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>$file gibt es schon. Spiele dort weiter oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The game cannot be saved on the host&apos;s machine: $cause</source>
        <extracomment>app/save_file.py</extracomment>
        <translation>Das Spiel lässt sich auf dem Computer des Gastgebers nicht speichern: $cause</translation>
    </message>
    <message>
        <source>This game is not over yet, so its secrets stay hidden.</source>
        <extracomment>app/saves.py</extracomment>
        <translation>Dieses Spiel ist noch nicht zu Ende, darum bleiben seine Geheimnisse verborgen.</translation>
    </message>
    <message>
        <source>$file cannot be deleted: $cause</source>
        <extracomment>app/saves.py</extracomment>
        <translation>$file lässt sich nicht löschen: $cause</translation>
    </message>
    <message>
        <source>$file holds a game that this Lanternwood does not have. Update to open it.</source>
        <extracomment>app/saves.py</extracomment>
        <translation>$file enthält ein Spiel, das dieses Lanternwood nicht kennt. Zum Öffnen brauchst du ein Update.</translation>
    </message>
    <message>
        <source>Roll the dice to see how far you can go.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Würfle, dann siehst du, wie weit du kommst.</translation>
    </message>
    <message>
        <source>Take a good look at each treasure, then put the trees back.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Schau dir jeden Schatz gut an und stell dann die Bäume zurück.</translation>
    </message>
    <message>
        <source>This is what the king wants! Remember this tree, and hurry to the castle.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Genau das sucht der König! Merk dir diesen Baum und lauf schnell zum Schloss.</translation>
    </message>
    <message>
        <source>The king may ask for this one later. Remember it, then put the tree back.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Danach fragt der König vielleicht später. Merk es dir und stell den Baum zurück.</translation>
    </message>
    <message>
        <source>Your notebook shows the king&apos;s treasure under this tree.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Laut deinem Notizbuch liegt der Schatz des Königs unter diesem Baum.</translation>
    </message>
    <message>
        <source>Your notebook shows all the other trees, so it must be this one.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Alle anderen Bäume stehen in deinem Notizbuch, also muss es dieser sein.</translation>
    </message>
    <message>
        <source>Try your luck with this tree. If it is wrong, you go back to the star.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Versuch dein Glück mit diesem Baum. Ist er falsch, musst du zurück zum Stern.</translation>
    </message>
    <message>
        <source>If you remember the right tree, name it. If not, try your luck with this one.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Wenn du den richtigen Baum noch weißt, nenne ihn. Sonst versuch dein Glück mit diesem.</translation>
    </message>
    <message>
        <source>Every way is blocked. Wait for your next turn.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Alle Wege sind versperrt. Warte auf deinen nächsten Zug.</translation>
    </message>
    <message>
        <source>Shuffle the tiles, and the king may ask for something else.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Misch die Plättchen, dann wünscht sich der König vielleicht etwas anderes.</translation>
    </message>
    <message>
        <source>Use your magic to fly to a tree that you have not looked under yet.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Zaubere dich zu einem Baum, unter den du noch nicht geschaut hast.</translation>
    </message>
    <message>
        <source>You have not looked under this tree yet. Go and see what it hides!</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Unter diesen Baum hast du noch nicht geschaut. Sieh nach, was er versteckt!</translation>
    </message>
    <message>
        <source>This way leads to a tree that you have not looked under yet.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Dieser Weg führt zu einem Baum, unter den du noch nicht geschaut hast.</translation>
    </message>
    <message>
        <source>This way leads to a new tree. But if you know where the king&apos;s treasure is, go to the castle!</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Dieser Weg führt zu einem neuen Baum. Weißt du aber schon, wo der Schatz des Königs liegt, dann lauf zum Schloss!</translation>
    </message>
    <message>
        <source>Use your magic to get closer to the castle.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Zaubere dich näher ans Schloss.</translation>
    </message>
    <message>
        <source>Step on the key, and you may tell the king where his treasure is.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Geh auf den Schlüssel, dann darfst du dem König sagen, wo sein Schatz liegt.</translation>
    </message>
    <message>
        <source>Your notebook shows where the king&apos;s treasure is. This is the best way to the key.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Dein Notizbuch verrät, wo der Schatz des Königs liegt. Das ist der beste Weg zum Schlüssel.</translation>
    </message>
    <message>
        <source>This is the best way to the key, where you can name a tree.</source>
        <extracomment>core/forest/hints.py</extracomment>
        <translation>Das ist der beste Weg zum Schlüssel. Dort darfst du einen Baum nennen.</translation>
    </message>
    <message>
        <source>Someone is standing there, and in this game nobody is sent home.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Dort steht schon jemand, und in diesem Spiel wird niemand heimgeschickt.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>Your move is over. Name a tree, or end your turn.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du bist fertig gelaufen. Nenne einen Baum oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du bist nicht dran.</translation>
    </message>
    <message>
        <source>Put the trees back first.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Stell zuerst die Bäume zurück.</translation>
    </message>
    <message>
        <source>Put the tree back first.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Stell zuerst den Baum zurück.</translation>
    </message>
    <message>
        <source>You have already rolled in this turn.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du hast in diesem Zug schon gewürfelt.</translation>
    </message>
    <message>
        <source>No tree is lifted.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Es ist kein Baum angehoben.</translation>
    </message>
    <message>
        <source>You must finish your move first.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du musst erst zu Ende laufen.</translation>
    </message>
    <message>
        <source>In this game both dice are added up for one move.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>In diesem Spiel werden beide Würfel zusammengezählt.</translation>
    </message>
    <message>
        <source>You have no die left with that number.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du hast keinen Würfel mit dieser Zahl übrig.</translation>
    </message>
    <message>
        <source>This move must be exactly as many steps as the die shows, without turning round.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Jetzt musst du genau so viele Schritte gehen, wie der Würfel zeigt, ohne umzukehren.</translation>
    </message>
    <message>
        <source>You must take at least one step.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du musst mindestens einen Schritt gehen.</translation>
    </message>
    <message>
        <source>That is too far for this roll.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Das ist zu weit für diesen Wurf.</translation>
    </message>
    <message>
        <source>From there you could not use the other die.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Von dort könntest du den anderen Würfel nicht nutzen.</translation>
    </message>
    <message>
        <source>This game is played without magic.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>In diesem Spiel wird nicht gezaubert.</translation>
    </message>
    <message>
        <source>Magic needs two dice that show the same number.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Zum Zaubern brauchst du einen Pasch: zweimal dieselbe Zahl.</translation>
    </message>
    <message>
        <source>Magic comes instead of walking, and you have already walked.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du kannst zaubern oder laufen, und du bist schon gelaufen.</translation>
    </message>
    <message>
        <source>Magic takes you only to a blue space or to the castle gate.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Zaubern kannst du dich nur auf ein blaues Feld oder zum Schlosstor.</translation>
    </message>
    <message>
        <source>There is no such tree.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Diesen Baum gibt es nicht.</translation>
    </message>
    <message>
        <source>You can name a tree only from the key in the castle.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Einen Baum darfst du nur vom Schlüssel am Schloss aus nennen.</translation>
    </message>
    <message>
        <source>You have rolled, so you can name a tree only if your whole move ends on the key.</source>
        <extracomment>core/forest/refusals.py</extracomment>
        <translation>Du hast gewürfelt. Einen Baum darfst du jetzt nur nennen, wenn dein letzter Schritt auf dem Schlüssel endet.</translation>
    </message>
    <message>
        <source>Try the Challenge. Winning gives 5 points and the tile.</source>
        <extracomment>core/kingdom/bots/easy.py</extracomment>
        <translation>Wag die Prüfung. Ein Sieg bringt 5 Punkte und das Plättchen.</translation>
    </message>
    <message>
        <source>Together, your cards are enough to win. Begin with this one.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Zusammen reichen deine Karten zum Sieg. Fang mit dieser an.</translation>
    </message>
    <message>
        <source>This card is enough to win.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Diese Karte reicht zum Sieg.</translation>
    </message>
    <message>
        <source>As a team, nobody loses points.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Im Bündnis verliert niemand Punkte.</translation>
    </message>
    <message>
        <source>With a friend you can still win, and you both score.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Zu zweit könnt ihr noch gewinnen, und ihr punktet beide.</translation>
    </message>
    <message>
        <source>Call for help. Whoever comes adds their strength and their cards.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Ruf um Hilfe. Wer kommt, bringt Stärke und Karten mit.</translation>
    </message>
    <message>
        <source>You cannot win this one, but this card saves your points.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Gewinnen kannst du hier nicht, aber diese Karte rettet deine Punkte.</translation>
    </message>
    <message>
        <source>Your cards cannot win this one. Keep them for later.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Deine Karten reichen hier nicht zum Sieg. Heb sie für später auf.</translation>
    </message>
    <message>
        <source>With Team up you score 5 points too.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Mit dem Bündnis bekommst auch du 5 Punkte.</translation>
    </message>
    <message>
        <source>The Challenge is won. There is nothing to add.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Die Prüfung ist bestanden. Mehr ist nicht nötig.</translation>
    </message>
    <message>
        <source>This player is strong enough to win it with you.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Mit dieser Hilfe seid ihr stark genug für den Sieg.</translation>
    </message>
    <message>
        <source>This is the strongest helper.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Das ist die stärkste Hilfe.</translation>
    </message>
    <message>
        <source>Together you can win, and you get 5 points.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Zusammen könnt ihr gewinnen, und du bekommst 5 Punkte.</translation>
    </message>
    <message>
        <source>You would probably lose together and end up at the Camp.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Ihr würdet wohl zusammen verlieren und im Lager landen.</translation>
    </message>
    <message>
        <source>This number gets you furthest.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Mit dieser Zahl kommst du am weitesten.</translation>
    </message>
    <message>
        <source>Here the Wizard suits you best.</source>
        <extracomment>core/kingdom/bots/fighting.py</extracomment>
        <translation>Hier passt dir der Zauberer am besten.</translation>
    </message>
    <message>
        <source>This fight is lost. Use up a weak card, and draw a better one.</source>
        <extracomment>core/kingdom/bots/hard.py</extracomment>
        <translation>Dieser Kampf ist verloren. Spiel eine schwache Karte aus und zieh dafür eine bessere.</translation>
    </message>
    <message>
        <source>Helping would do your closest rival more good than you.</source>
        <extracomment>core/kingdom/bots/hard.py</extracomment>
        <translation>Deine Hilfe würde deiner schärfsten Konkurrenz mehr nützen als dir.</translation>
    </message>
    <message>
        <source>Spin first. You can add cards afterwards.</source>
        <extracomment>core/kingdom/bots/normal.py</extracomment>
        <translation>Dreh zuerst den Pfeil. Karten kannst du danach spielen.</translation>
    </message>
    <message>
        <source>This is the best card there.</source>
        <extracomment>core/kingdom/bots/normal.py</extracomment>
        <translation>Das ist dort die beste Karte.</translation>
    </message>
    <message>
        <source>A Palace is the best tile to have.</source>
        <extracomment>core/kingdom/bots/normal.py</extracomment>
        <translation>Ein Palast ist die wertvollste Erinnerung.</translation>
    </message>
    <message>
        <source>Trade as many tiles as you can.</source>
        <extracomment>core/kingdom/bots/normal.py</extracomment>
        <translation>Tausch so viele Prüfungen ein, wie du kannst.</translation>
    </message>
    <message>
        <source>This tile is the easiest to win back.</source>
        <extracomment>core/kingdom/bots/normal.py</extracomment>
        <translation>Diese Prüfung holst du dir am leichtesten zurück.</translation>
    </message>
    <message>
        <source>Place your Memory tiles to score points.</source>
        <extracomment>core/kingdom/bots/placing.py</extracomment>
        <translation>Leg deine Erinnerungen, das bringt Punkte.</translation>
    </message>
    <message>
        <source>Here it touches the most Memory tiles, and each gives a point more.</source>
        <extracomment>core/kingdom/bots/placing.py</extracomment>
        <translation>Hier berührt sie die meisten Erinnerungen, und jede bringt einen Punkt mehr.</translation>
    </message>
    <message>
        <source>It scores 5 points here, and later tiles beside it score more.</source>
        <extracomment>core/kingdom/bots/placing.py</extracomment>
        <translation>Hier bringt sie 5 Punkte, und spätere Erinnerungen daneben bringen mehr.</translation>
    </message>
    <message>
        <source>This leaves the least for the others.</source>
        <extracomment>core/kingdom/bots/placing.py</extracomment>
        <translation>So bleibt für die anderen am wenigsten übrig.</translation>
    </message>
    <message>
        <source>The Fox gives you 5 points, and you get a new card for it.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Der Fuchs bringt dir 5 Punkte, und du bekommst eine neue Karte dafür.</translation>
    </message>
    <message>
        <source>The Miners save you the long walk to the Mine.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Die Bergleute ersparen dir den langen Weg zur Mine.</translation>
    </message>
    <message>
        <source>There is a good card in the discard pile.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>In der Ablage liegt eine gute Karte.</translation>
    </message>
    <message>
        <source>The Storyteller can bring a Challenge closer to you.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Mit der Erzählerin holst du eine Prüfung näher zu dir.</translation>
    </message>
    <message>
        <source>The Prophet shows how hard a Challenge is before you go there.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Der Prophet zeigt dir, wie schwer eine Prüfung ist, bevor du hingehst.</translation>
    </message>
    <message>
        <source>A Memory tile can score more than the 5 points it costs.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Eine Erinnerung kann mehr einbringen als die 5 Punkte, die sie kostet.</translation>
    </message>
    <message>
        <source>The Shaman swaps a tile, and you get a new card for it.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Die Schamanin tauscht eine Erinnerung, und du bekommst eine neue Karte dafür.</translation>
    </message>
    <message>
        <source>There is nowhere to go just now, so try new cards.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Gerade lohnt sich kein Weg. Versuch es mit neuen Karten.</translation>
    </message>
    <message>
        <source>The Short way takes you far across the map at once.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Die Abkürzung bringt dich im Nu quer durchs Land.</translation>
    </message>
    <message>
        <source>Go and face the Wizard. Beating him gives 5 points.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Stell dich dem Zauberer. Ein Sieg über ihn bringt 5 Punkte.</translation>
    </message>
    <message>
        <source>At the Mine you can trade Challenge tiles for Memory tiles.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>In der Mine tauschst du bestandene Prüfungen gegen Erinnerungen.</translation>
    </message>
    <message>
        <source>A spirit animal from the Temple makes you stronger in every fight.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Ein Krafttier aus dem Tempel macht dich in jedem Kampf stärker.</translation>
    </message>
    <message>
        <source>This Challenge is your best chance. Winning gives 5 points and the tile.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Diese Prüfung ist deine beste Chance. Ein Sieg bringt 5 Punkte und das Plättchen.</translation>
    </message>
    <message>
        <source>This brings you closer to the Mine.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>So kommst du der Mine näher.</translation>
    </message>
    <message>
        <source>This brings you closer to the Temple.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>So kommst du dem Tempel näher.</translation>
    </message>
    <message>
        <source>This brings you closer to a good Challenge.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>So kommst du einer guten Prüfung näher.</translation>
    </message>
    <message>
        <source>Each tile that you trade brings a Memory tile and makes you stronger.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Jede eingetauschte Prüfung bringt eine Erinnerung und macht dich stärker.</translation>
    </message>
    <message>
        <source>This is the strongest spirit animal that is left.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Das ist das stärkste Krafttier, das noch da ist.</translation>
    </message>
    <message>
        <source>There is nothing more to gain this turn.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>In diesem Zug gibt es nichts mehr zu holen.</translation>
    </message>
    <message>
        <source>You could try this Challenge soon, so have a look at it.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Diese Prüfung könntest du bald wagen. Schau sie dir an.</translation>
    </message>
    <message>
        <source>This Challenge looks easy. Bring it your way.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Diese Prüfung sieht leicht aus. Hol sie in deine Nähe.</translation>
    </message>
    <message>
        <source>Here you can reach the Challenge soon.</source>
        <extracomment>core/kingdom/bots/travelling.py</extracomment>
        <translation>Hier kannst du die Prüfung bald erreichen.</translation>
    </message>
    <message>
        <source>Play this card in a challenge or a battle, after the spin.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Spiel sie im Kampf, nach dem Drehen.</translation>
    </message>
    <message>
        <source>The challenge is won. Only Team up can still be played.</source>
        <extracomment>core/kingdom/obstacles.py</extracomment>
        <translation>Bestanden! Jetzt geht nur noch ein Bündnis.</translation>
    </message>
    <message>
        <source>The Wizard picks a figure first, then a Challenge, in the city that the arrow shows.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>In der Stadt, auf die der Pfeil zeigt, sucht der Zauberer zuerst eine Figur, dann eine Prüfung.</translation>
    </message>
    <message>
        <source>The Prophet needs a Challenge that is still face down.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Der Prophet braucht eine Prüfung, die noch verdeckt ist.</translation>
    </message>
    <message>
        <source>Pick a Challenge that lies in a city and can move to another.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle eine Prüfung, die in einer Stadt liegt und in eine andere umziehen kann.</translation>
    </message>
    <message>
        <source>Pick an empty field in another city.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle ein leeres Feld in einer anderen Stadt.</translation>
    </message>
    <message>
        <source>Pick a field with nothing and nobody on it.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle ein Feld, auf dem nichts und niemand ist.</translation>
    </message>
    <message>
        <source>Pick one of your face-up Challenge tiles.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle eine deiner offenen Prüfungen.</translation>
    </message>
    <message>
        <source>Pick a card from the discard pile that is not Evil and not the Magician.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle eine Karte aus der Ablage, aber kein Unheil und nicht den Magier.</translation>
    </message>
    <message>
        <source>Pick a number of another colour.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle eine Zahl in einer anderen Farbe.</translation>
    </message>
    <message>
        <source>Pick a Memory tile of yours, and a different one of another player.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle eine deiner Erinnerungen und eine andere Sorte von jemand anderem.</translation>
    </message>
    <message>
        <source>Pick someone who is not in the fight and not stuck in the snow.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle jemanden, der nicht mitkämpft und nicht eingeschneit ist.</translation>
    </message>
    <message>
        <source>Pick someone else who is not stuck in the snow and has not said no.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Wähle jemand anderen, der nicht eingeschneit ist und nicht abgelehnt hat.</translation>
    </message>
    <message>
        <source>You cannot draw that many Memory tiles.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>So viele Erinnerungen kannst du nicht ziehen.</translation>
    </message>
    <message>
        <source>A turn is for travelling or for placing, and you are travelling.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>In einem Zug kannst du reisen oder legen, und du reist schon.</translation>
    </message>
    <message>
        <source>A turn is for travelling or for placing, and you are placing.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>In einem Zug kannst du reisen oder legen, und du legst schon.</translation>
    </message>
    <message>
        <source>Changing cards and going on costs 5 points.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Karten wechseln und weiterspielen kostet 5 Punkte.</translation>
    </message>
    <message>
        <source>It is someone else&apos;s turn to decide.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Gerade entscheidet jemand anderes.</translation>
    </message>
    <message>
        <source>That is not what you are being asked right now.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Darum geht es gerade nicht.</translation>
    </message>
    <message>
        <source>You do not have that card.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Diese Karte hast du nicht.</translation>
    </message>
    <message>
        <source>The map has no such field.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>Nobody can go into the Snowstorm.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Niemand kann in den Schneesturm gehen.</translation>
    </message>
    <message>
        <source>You cannot get there in three steps.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Dorthin kommst du nicht in drei Schritten.</translation>
    </message>
    <message>
        <source>You do not have that Memory tile.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Diese Erinnerung hast du nicht.</translation>
    </message>
    <message>
        <source>Cards can only be changed once, at the very start of your turn.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Karten wechseln darfst du nur einmal, ganz am Anfang deines Zuges.</translation>
    </message>
    <message>
        <source>Move first. You may also choose the field that you stand on.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Lauf zuerst. Du darfst auch das Feld wählen, auf dem du stehst.</translation>
    </message>
    <message>
        <source>A Memory tile lies there already.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Dort liegt schon eine Erinnerung.</translation>
    </message>
    <message>
        <source>This Memory tile belongs on its own landscape.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Diese Erinnerung gehört auf ihre eigene Landschaft.</translation>
    </message>
    <message>
        <source>That field is taken. Only a Palace could go there.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Dieses Feld ist belegt. Dorthin darf nur ein Palast.</translation>
    </message>
    <message>
        <source>You get one action a turn, on the field where your move ended.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Du hast eine Aktion pro Zug, auf dem Feld, auf dem du stehen bleibst.</translation>
    </message>
    <message>
        <source>There is no Challenge here.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Hier gibt es keine Prüfung.</translation>
    </message>
    <message>
        <source>Spirit animals are found at the Temple.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Krafttiere gibt es im Tempel.</translation>
    </message>
    <message>
        <source>That spirit animal belongs to someone else.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Dieses Krafttier gehört jemand anderem.</translation>
    </message>
    <message>
        <source>Memory tiles are found at the Mine.</source>
        <extracomment>core/kingdom/refusals.py</extracomment>
        <translation>Erinnerungen gibt es in der Mine.</translation>
    </message>
    <message>
        <source>This game has no option “$name”. Its options are: $names.</source>
        <extracomment>core/setup.py</extracomment>
        <translation>Dieses Spiel hat keine Option „$name“. Es gibt: $names.</translation>
    </message>
    <message>
        <source>With $seats seats, $name cannot be “$value”. It can be: $values.</source>
        <extracomment>core/setup.py</extracomment>
        <translation>Bei $seats Plätzen kann $name nicht „$value“ sein. Möglich ist: $values.</translation>
    </message>
    <message>
        <source>This game has nothing to be reminded of.</source>
        <extracomment>core/table.py</extracomment>
        <translation>In diesem Spiel gibt es keine Gedächtnishilfe.</translation>
    </message>
    <message>
        <source>That can no longer be taken back.</source>
        <extracomment>core/table.py</extracomment>
        <translation>Das lässt sich nicht mehr zurücknehmen.</translation>
    </message>
    <message>
        <source>“$text” is not an address. It should look like 192.168.1.20 or 192.168.1.20:$port.</source>
        <extracomment>net/addresses.py</extracomment>
        <translation>„$text“ ist keine Adresse. Eine Adresse sieht so aus: 192.168.1.20 oder 192.168.1.20:$port.</translation>
    </message>
    <message>
        <source>A message was larger than $most bytes.</source>
        <extracomment>net/channel.py</extracomment>
        <translation>Eine Nachricht war größer als $most Byte.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <extracomment>net/channel.py</extracomment>
        <translation>Es kamen zu viele Nachrichten auf einmal.</translation>
    </message>
    <message>
        <source>The table is out of reach just now.</source>
        <extracomment>net/client.py</extracomment>
        <translation>Der Tisch ist gerade nicht erreichbar.</translation>
    </message>
    <message>
        <source>The host sent something that makes no sense ($cause).</source>
        <extracomment>net/client.py</extracomment>
        <translation>Vom Gastgeber kam etwas Unverständliches ($cause).</translation>
    </message>
    <message>
        <source>Only the players and the host can pause the game.</source>
        <extracomment>net/connection.py</extracomment>
        <translation>Nur wer mitspielt oder Gastgeber ist, kann das Spiel anhalten.</translation>
    </message>
    <message>
        <source>The game has already moved on.</source>
        <extracomment>net/connection.py</extracomment>
        <translation>Das Spiel ist schon weitergegangen.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <extracomment>net/connection.py</extracomment>
        <translation>Das Spiel macht gerade Pause.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <extracomment>net/connection.py</extracomment>
        <translation>Das ist nicht dein Platz.</translation>
    </message>
    <message>
        <source>That is not this table&apos;s room code.</source>
        <extracomment>net/door.py</extracomment>
        <translation>Das ist nicht der Raumcode dieses Tisches.</translation>
    </message>
    <message>
        <source>There were too many wrong room codes. Try again in a few seconds.</source>
        <extracomment>net/door.py</extracomment>
        <translation>Es gab zu viele falsche Raumcodes. Versuch es in ein paar Sekunden noch einmal.</translation>
    </message>
    <message>
        <source>Port $port is already in use.</source>
        <extracomment>net/door.py</extracomment>
        <translation>Port $port ist schon belegt.</translation>
    </message>
    <message>
        <source>The table cannot be opened at $address: $cause</source>
        <extracomment>net/door.py</extracomment>
        <translation>Der Tisch lässt sich unter $address nicht öffnen: $cause</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <extracomment>net/host.py</extracomment>
        <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>“$name” has joined this table from another window, and plays on there.</source>
        <extracomment>net/host.py</extracomment>
        <translation>„$name“ ist in einem anderen Fenster an diesen Tisch gekommen und spielt dort weiter.</translation>
    </message>
    <message>
        <source>This table has as many guests as it can take.</source>
        <extracomment>net/host.py</extracomment>
        <translation>An diesen Tisch passen keine weiteren Gäste.</translation>
    </message>
    <message>
        <source>The game has not begun.</source>
        <extracomment>net/host.py</extracomment>
        <translation>Das Spiel hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <extracomment>net/host.py</extracomment>
        <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>Tables cannot be found on this network: $cause</source>
        <extracomment>net/mdns.py</extracomment>
        <translation>In diesem Netzwerk lassen sich keine Tische suchen: $cause</translation>
    </message>
    <message>
        <source>Some seats are still open. Fill them or drop them first.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Es sind noch Plätze frei. Besetze oder entferne sie zuerst.</translation>
    </message>
    <message>
        <source>There is no such colour.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Diese Farbe gibt es nicht.</translation>
    </message>
    <message>
        <source>That guest has left.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Dieser Gast ist gegangen.</translation>
    </message>
    <message>
        <source>Every seat at this table is taken.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>An diesem Tisch sind alle Plätze besetzt.</translation>
    </message>
    <message>
        <source>There is no such seat.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Diesen Platz gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no bot called “$level”.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Es gibt keinen Bot namens „$level“.</translation>
    </message>
    <message>
        <source>This game needs $least to $most seats.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Dieses Spiel braucht $least bis $most Plätze.</translation>
    </message>
    <message>
        <source>That cannot change once the game has begun.</source>
        <extracomment>net/seating.py</extracomment>
        <translation>Das lässt sich nach Spielbeginn nicht mehr ändern.</translation>
    </message>
    <message>
        <source>A name needs 1 to $most characters.</source>
        <extracomment>net/texts.py</extracomment>
        <translation>Ein Name braucht 1 bis $most Zeichen.</translation>
    </message>
    <message>
        <source>A table&apos;s name needs 1 to $most characters.</source>
        <extracomment>net/texts.py</extracomment>
        <translation>Der Name eines Tisches braucht 1 bis $most Zeichen.</translation>
    </message>
    <message>
        <source>A chat line needs 1 to $most characters.</source>
        <extracomment>net/texts.py</extracomment>
        <translation>Eine Chatnachricht braucht 1 bis $most Zeichen.</translation>
    </message>
    <message>
        <source>A room code needs at least one letter or digit.</source>
        <extracomment>net/texts.py</extracomment>
        <translation>Ein Raumcode braucht mindestens einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>You have Lanternwood $guest and the host has $host. Please update yours to join.</source>
        <extracomment>net/versions.py</extracomment>
        <translation>Du hast Lanternwood $guest, der Gastgeber hat $host. Zum Mitspielen brauchst du ein Update.</translation>
    </message>
    <message>
        <source>You have Lanternwood $guest and the host has $host. The host needs to update.</source>
        <extracomment>net/versions.py</extracomment>
        <translation>Du hast Lanternwood $guest, der Gastgeber hat $host. Der Gastgeber braucht ein Update.</translation>
    </message>
    <message>
        <source>Your Lanternwood $guest and the host&apos;s $host have different rules. Both should reinstall.</source>
        <extracomment>net/versions.py</extracomment>
        <translation>Dein Lanternwood $guest und die Version $host des Gastgebers haben verschiedene Regeln. Installiert es am besten beide neu.</translation>
    </message>
    <message>
        <source>No table answers at $address. Check the address, and that the host has opened its table.</source>
        <extracomment>net/visit.py</extracomment>
        <translation>Unter $address antwortet kein Tisch. Stimmt die Adresse, und hat der Gastgeber seinen Tisch geöffnet?</translation>
    </message>
    <message>
        <source>The table at this address has no room code, so it may not be the one you mean.</source>
        <extracomment>net/visit.py</extracomment>
        <translation>Der Tisch unter dieser Adresse hat keinen Raumcode. Vielleicht ist es nicht der, den du meinst.</translation>
    </message>
    <message>
        <source>This table needs its room code.</source>
        <extracomment>net/visit.py</extracomment>
        <translation>Für diesen Tisch brauchst du den Raumcode.</translation>
    </message>
    <message>
        <source>The table at this address does not know the room code.</source>
        <extracomment>net/visit.py</extracomment>
        <translation>Der Tisch unter dieser Adresse kennt den Raumcode nicht.</translation>
    </message>
    <message>
        <source>Your place at the table was given up while you were away. Join it anew.</source>
        <extracomment>net/visit.py</extracomment>
        <translation>Dein Platz am Tisch wurde freigegeben, während du weg warst. Tritt noch einmal bei.</translation>
    </message>
    <message>
        <source>That message makes no sense: $cause</source>
        <extracomment>net/wire.py</extracomment>
        <translation>Diese Nachricht ist unverständlich: $cause</translation>
    </message>
    <message>
        <source>The board</source>
        <extracomment>ui/board/view.py</extracomment>
        <translation>Der Spielplan</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/dialogs.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/dialogs.py</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That did not work</source>
        <extracomment>ui/dialogs.py</extracomment>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>The dice show $one and $other.</source>
        <extracomment>ui/forest/dice.py</extracomment>
        <translation>Die Würfel zeigen $one und $other.</translation>
    </message>
    <message>
        <source>The king&apos;s wish</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Königlicher Wunsch</translation>
    </message>
    <message>
        <source>Each of the 13 fir trees hides a treasure. The tile on the castle shows the one that the king wants. Find it first! Roll the dice to set off.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Jede der 13 Tannen versteckt einen Schatz. Das Plättchen am Schloss zeigt, welchen der König sucht. Würfle und finde ihn zuerst!</translation>
    </message>
    <message>
        <source>One die at a time</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Der erste Würfel</translation>
    </message>
    <message>
        <source>With the first die you may stop early: choose any glowing space. Head into the forest, towards a blue one.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Mit dem ersten Würfel darfst du früher anhalten: Wähle ein leuchtendes Feld. Lauf in den Wald, auf ein blaues Feld zu.</translation>
    </message>
    <message>
        <source>Now the other die</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Der zweite Würfel</translation>
    </message>
    <message>
        <source>This time you walk exactly as far as the die shows. You may set off in any direction.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Diesmal gehst du genau so weit, wie der Würfel zeigt. Die Richtung suchst du dir aus.</translation>
    </message>
    <message>
        <source>A blue space is in reach</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Ein blaues Feld!</translation>
    </message>
    <message>
        <source>Stop on a blue space, and you may look under the tree beside it. Walking past is not enough.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Halte auf einem blauen Feld, dann darfst du unter den Baum daneben schauen. Vorbeilaufen reicht nicht.</translation>
    </message>
    <message>
        <source>Only you can see this</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Das siehst nur du</translation>
    </message>
    <message>
        <source>Remember the treasure, and what stands next to its tree. Today your notebook marks it for you. In a classic game you must keep it in your head!</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Merk dir den Schatz und was neben seinem Baum steht. Heute hilft dir dein Notizbuch. Im klassischen Spiel musst du alles im Kopf behalten!</translation>
    </message>
    <message>
        <source>Not this one</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Der ist es nicht</translation>
    </message>
    <message>
        <source>The king wants something else, so try the next tree. If you are unsure where to go, ask for a hint.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Der König sucht etwas anderes, also auf zum nächsten Baum! Wenn du nicht weiterweißt, hol dir einen Tipp.</translation>
    </message>
    <message>
        <source>You found it!</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Gefunden!</translation>
    </message>
    <message>
        <source>That is the king&apos;s wish. Now hurry over a bridge to the castle, and on to the key at its door.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Das ist der Wunsch des Königs. Lauf jetzt schnell über eine Brücke zum Schloss, bis zum Schlüssel vor der Tür.</translation>
    </message>
    <message>
        <source>Land on the key</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Triff den Schlüssel</translation>
    </message>
    <message>
        <source>Your second die must end exactly on the key. Use the first die to stop just as many steps away as the other one shows.</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Dein zweiter Würfel muss genau auf dem Schlüssel enden. Halte mit dem ersten so viele Schritte davor, wie der andere zeigt.</translation>
    </message>
    <message>
        <source>Tell the king</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Sag es dem König</translation>
    </message>
    <message>
        <source>Choose the tree that hides his wish. If you are right, the tile is yours. Today, one tile wins!</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Wähle den Baum, unter dem sein Wunsch liegt. Stimmt es, gehört das Plättchen dir. Heute reicht eins zum Sieg!</translation>
    </message>
    <message>
        <source>The wrong tree</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Der falsche Baum</translation>
    </message>
    <message>
        <source>You may see what it hides, but then you go back to the star. It happens to everyone!</source>
        <extracomment>ui/forest/lessons.py</extracomment>
        <translation>Du darfst sehen, was er versteckt, aber dann musst du zurück zum Stern. Das passiert allen mal!</translation>
    </message>
    <message>
        <source>Sleeping Beauty&apos;s spindle</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Dornröschens Spindel</translation>
    </message>
    <message>
        <source>The Three Little Pigs&apos; brick house</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Das Steinhaus der drei kleinen Schweinchen</translation>
    </message>
    <message>
        <source>The boots of Puss in Boots</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Die Stiefel des gestiefelten Katers</translation>
    </message>
    <message>
        <source>The Brave Little Tailor&apos;s belt</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Der Gürtel des tapferen Schneiderleins</translation>
    </message>
    <message>
        <source>Jack&apos;s magic beans</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Die Zauberbohnen von Hans</translation>
    </message>
    <message>
        <source>The witch&apos;s gingerbread cottage</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Das Knusperhäuschen der Hexe</translation>
    </message>
    <message>
        <source>Rumpelstiltskin&apos;s spinning wheel</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Rumpelstilzchens Spinnrad</translation>
    </message>
    <message>
        <source>Snow White&apos;s magic mirror</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Schneewittchens Zauberspiegel</translation>
    </message>
    <message>
        <source>Little Red Riding Hood&apos;s hood</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Rotkäppchens Kappe</translation>
    </message>
    <message>
        <source>The Frog Prince&apos;s golden ball</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Die goldene Kugel des Froschkönigs</translation>
    </message>
    <message>
        <source>Rapunzel&apos;s golden hair</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Rapunzels goldenes Haar</translation>
    </message>
    <message>
        <source>Cinderella&apos;s glass slipper</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Aschenputtels gläserner Schuh</translation>
    </message>
    <message>
        <source>The Emperor&apos;s crown</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Des Kaisers Krone</translation>
    </message>
    <message>
        <source>by the beehive</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Bienenkorb</translation>
    </message>
    <message>
        <source>by the signpost</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Wegweiser</translation>
    </message>
    <message>
        <source>by the well</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Brunnen</translation>
    </message>
    <message>
        <source>by the toadstools</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>bei den Fliegenpilzen</translation>
    </message>
    <message>
        <source>by the swan pond</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Schwanenteich</translation>
    </message>
    <message>
        <source>by the cave</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>bei der Höhle</translation>
    </message>
    <message>
        <source>by the standing stones</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Steinkreis</translation>
    </message>
    <message>
        <source>by the campfire</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Lagerfeuer</translation>
    </message>
    <message>
        <source>by the hedgehog</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Igel</translation>
    </message>
    <message>
        <source>by the tower</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Turm</translation>
    </message>
    <message>
        <source>by the deer</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Reh</translation>
    </message>
    <message>
        <source>by the woodpile</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Holzstapel</translation>
    </message>
    <message>
        <source>by the mill</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>bei der Mühle</translation>
    </message>
    <message>
        <source>in the village</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>im Dorf</translation>
    </message>
    <message>
        <source>by the castle</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>beim Schloss</translation>
    </message>
    <message>
        <source>The tree $place</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Der Baum $place</translation>
    </message>
    <message>
        <source>The star</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Der Stern</translation>
    </message>
    <message>
        <source>The key</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Der Schlüssel</translation>
    </message>
    <message>
        <source>The castle gate</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Das Schlosstor</translation>
    </message>
    <message>
        <source>The blue space $place</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Das blaue Feld $place</translation>
    </message>
    <message>
        <source>Bridge $number</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Brücke $number</translation>
    </message>
    <message>
        <source>Space $number $place</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Feld $number $place</translation>
    </message>
    <message>
        <source>The key. End your whole move here, and you may name the tree that hides the king&apos;s wish.</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Der Schlüssel. Endet dein letzter Schritt hier, darfst du den Baum nennen, unter dem der Wunsch des Königs liegt.</translation>
    </message>
    <message>
        <source>Everyone starts here, and comes back here when sent home.</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Hier starten alle, und wer heimgeschickt wird, kommt hierher zurück.</translation>
    </message>
    <message>
        <source>Stop here to look under the tree.</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Halte hier, um unter den Baum zu schauen.</translation>
    </message>
    <message>
        <source>Steps to the key: $steps</source>
        <extracomment>ui/forest/names.py</extracomment>
        <translation>Schritte bis zum Schlüssel: $steps</translation>
    </message>
    <message>
        <source>By custom the youngest goes first. You can choose who begins.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Meist beginnt, wer am jüngsten ist. Ihr könnt selbst wählen.</translation>
    </message>
    <message>
        <source>Their seats become open, and the room code changes. Everyone else stays connected.</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Die Plätze des Gastes werden frei, und der Raumcode ändert sich. Alle anderen bleiben verbunden.</translation>
    </message>
    <message>
        <source>You have been at this table</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Du warst schon an diesem Tisch</translation>
    </message>
    <message>
        <source>Today, $time</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Heute, $time</translation>
    </message>
    <message>
        <source>Yesterday, $time</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Gestern, $time</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>The same guest</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Derselbe Gast</translation>
    </message>
    <message>
        <source>Who plays which seat?</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Wer spielt auf welchem Platz?</translation>
    </message>
    <message>
        <source>Begin with a reminder</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Mit einer Gedächtnishilfe beginnen</translation>
    </message>
    <message>
        <source>Each player is shown once more, in private, what they have already seen.</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Alle sehen noch einmal im Geheimen, was sie schon entdeckt haben.</translation>
    </message>
    <message>
        <source>Host it</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Datei öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Show older games</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Ältere Spiele zeigen</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Noch keine gespeicherten Spiele</translation>
    </message>
    <message>
        <source>Every game saves itself as you play, and waits for you here.</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Jedes Spiel speichert sich von selbst und wartet hier auf dich.</translation>
    </message>
    <message>
        <source>If you were a guest, the host has the game: go back and join its table.</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Warst du Gast, hat der Gastgeber das Spiel: Geh zurück und tritt seinem Tisch bei.</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>$percent% played</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>$percent&#xa0;% gespielt</translation>
    </message>
    <message>
        <source>Won by $names</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Gewonnen von $names</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>It will be gone for good. It was last played: $time</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Es ist dann für immer weg. Zuletzt gespielt: $time</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>Enchanted Forest</source>
        <extracomment>ui/games.py</extracomment>
        <translation>Verzauberter Wald</translation>
    </message>
    <message>
        <source>Peek under the trees, remember the treasures, race to the king.</source>
        <extracomment>ui/games.py</extracomment>
        <translation>Schau unter die Bäume, merk dir die Schätze und lauf zum König.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Two moves a turn, magic on doubles, and sending each other home.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Zweimal laufen pro Zug, bei einem Pasch zaubern und andere heimschicken.</translation>
    </message>
    <message>
        <source>First game</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Erstes Spiel</translation>
    </message>
    <message>
        <source>One easy move a turn, no magic, and nobody is sent home.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Einmal laufen pro Zug, kein Zaubern, und niemand wird heimgeschickt.</translation>
    </message>
    <message>
        <source>On</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Walk up to one die, then exactly the other.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Erst höchstens so weit, wie ein Würfel zeigt, dann genau so weit wie der andere.</translation>
    </message>
    <message>
        <source>Both dice exactly</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Beide Würfel genau</translation>
    </message>
    <message>
        <source>Walk exactly one die, then exactly the other.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Mit jedem Würfel genau so weit, wie er zeigt.</translation>
    </message>
    <message>
        <source>One easy move</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Nur einmal laufen</translation>
    </message>
    <message>
        <source>Add the dice, and walk up to that many steps.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Zähl die Würfel zusammen und geh höchstens so viele Schritte.</translation>
    </message>
    <message>
        <source>Magic</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Zaubern</translation>
    </message>
    <message>
        <source>On doubles you may fly to a tree or to the gate, or shuffle the tiles.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Bei einem Pasch darfst du zu einem Baum oder zum Tor fliegen oder die Plättchen mischen.</translation>
    </message>
    <message>
        <source>Doubles are a roll like any other.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Ein Pasch ist ein Wurf wie jeder andere.</translation>
    </message>
    <message>
        <source>Sending home</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Heimschicken</translation>
    </message>
    <message>
        <source>Stop on another player, and they go back to the star.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Landest du auf einer anderen Figur, muss sie zurück zum Stern.</translation>
    </message>
    <message>
        <source>You cannot stop on another player, except on the star and the key.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Auf besetzten Feldern darfst du nicht halten, außer auf Stern und Schlüssel.</translation>
    </message>
    <message>
        <source>Treasures to win</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Schätze zum Sieg</translation>
    </message>
    <message>
        <source>Notebook</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>You must remember what each tree hides.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Du musst dir merken, was jeder Baum versteckt.</translation>
    </message>
    <message>
        <source>Each tree that you have seen under is marked with its treasure.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Jeder Baum, unter den du geschaut hast, zeigt dir seinen Schatz.</translation>
    </message>
    <message>
        <source>Others, look away! $name may see their trees once more.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Alle anderen: Augen zu! $name darf noch einmal unter die besuchten Bäume schauen.</translation>
    </message>
    <message>
        <source>Lift the trees</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Bäume anheben</translation>
    </message>
    <message>
        <source>Others, look away! Only $name may see this.</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Alle anderen: Augen zu! Das darf nur $name sehen.</translation>
    </message>
    <message>
        <source>Lift the tree</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Baum anheben</translation>
    </message>
    <message>
        <source>Notebook of $name</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Notizbuch von $name</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Plays with a notebook</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Spielt mit Notizbuch</translation>
    </message>
    <message>
        <source>Treasures: $won of $needed</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Schätze: $won von $needed</translation>
    </message>
    <message>
        <source>Trees looked under</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Besuchte Bäume</translation>
    </message>
    <message>
        <source>Treasures found</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Gefundene Schätze</translation>
    </message>
    <message>
        <source>$treasure, $place</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>$treasure, $place</translation>
    </message>
    <message>
        <source>Under the trees</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Unter den Bäumen</translation>
    </message>
    <message>
        <source>What the king would have asked for next</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Die nächsten Wünsche des Königs</translation>
    </message>
    <message>
        <source>Everyone&apos;s dice</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Alle Würfe</translation>
    </message>
    <message>
        <source>$name may name a tree, or roll.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name darf einen Baum nennen oder würfeln.</translation>
    </message>
    <message>
        <source>$name is about to roll.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name würfelt gleich.</translation>
    </message>
    <message>
        <source>$name is choosing where to go.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name sucht sich einen Weg aus.</translation>
    </message>
    <message>
        <source>$name is looking under a tree.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name schaut unter einen Baum.</translation>
    </message>
    <message>
        <source>$name is choosing a tree.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name wählt einen Baum.</translation>
    </message>
    <message>
        <source>$name is looking under the wrong tree.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name schaut unter den falschen Baum.</translation>
    </message>
    <message>
        <source>$name is seeing their trees once more.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name schaut noch einmal unter die besuchten Bäume.</translation>
    </message>
    <message>
        <source>$name wins the game!</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name gewinnt das Spiel!</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Die Würfel werfen</translation>
    </message>
    <message>
        <source>$name, choose the tree that hides the king&apos;s wish, or roll and move on.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, wähle den Baum mit dem Wunsch des Königs oder würfle und lauf weiter.</translation>
    </message>
    <message>
        <source>$name, roll the dice!</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, du darfst würfeln!</translation>
    </message>
    <message>
        <source>Use magic</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Zaubern</translation>
    </message>
    <message>
        <source>$name, every way is blocked. Use magic, or end your turn.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, alle Wege sind versperrt. Zaubere oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>Use the $face first</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Zuerst die $face</translation>
    </message>
    <message>
        <source>Doubles! $walk Or use magic.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Pasch! $walk Oder zaubere.</translation>
    </message>
    <message>
        <source>$name, walk up to $steps steps.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, geh bis zu $steps Schritte.</translation>
    </message>
    <message>
        <source>$name, now take exactly one step.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, geh jetzt genau einen Schritt.</translation>
    </message>
    <message>
        <source>$name, now walk exactly $steps steps.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, geh jetzt genau $steps Schritte.</translation>
    </message>
    <message>
        <source>$name, walk exactly $first, then exactly $then.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, geh erst genau $first, dann genau $then.</translation>
    </message>
    <message>
        <source>$name, walk up to $first, then exactly $then.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, geh erst bis zu $first Schritte, dann genau $then.</translation>
    </message>
    <message>
        <source>This uses the $face and leaves the $left.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Dafür nimmst du die $face, die $left bleibt übrig.</translation>
    </message>
    <message>
        <source>You may name a tree from here.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Von hier aus darfst du einen Baum nennen.</translation>
    </message>
    <message>
        <source>$space, steps: $steps</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$space, Schritte: $steps</translation>
    </message>
    <message>
        <source>You will look under the tree.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Du schaust dann unter den Baum.</translation>
    </message>
    <message>
        <source>$name goes back to the star.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name muss zurück zum Stern.</translation>
    </message>
    <message>
        <source>Fly to: $space</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Hinfliegen: $space</translation>
    </message>
    <message>
        <source>The king may then ask for something else.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Vielleicht wünscht sich der König dann etwas anderes.</translation>
    </message>
    <message>
        <source>Shuffle the tiles</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Plättchen mischen</translation>
    </message>
    <message>
        <source>The king&apos;s tiles: shuffle them</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Die Plättchen des Königs mischen</translation>
    </message>
    <message>
        <source>$name, fly to a blue space or to the gate, or shuffle the king&apos;s tiles.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, flieg auf ein blaues Feld oder zum Tor, oder misch die Plättchen.</translation>
    </message>
    <message>
        <source>No magic</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Nicht zaubern</translation>
    </message>
    <message>
        <source>$name, which tree hides the king&apos;s wish?</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, unter welchem Baum liegt der Wunsch des Königs?</translation>
    </message>
    <message>
        <source>The tree $place? If it is wrong, you go back to the star.</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Der Baum $place? Ist er falsch, musst du zurück zum Stern.</translation>
    </message>
    <message>
        <source>Yes, this tree</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Ja, dieser Baum</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Nein</translation>
    </message>
    <message>
        <source>End turn</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>$name, these are the trees you have seen. Take a good look!</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, unter diese Bäume hast du schon geschaut. Sieh gut hin!</translation>
    </message>
    <message>
        <source>Put the trees back</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Bäume zurückstellen</translation>
    </message>
    <message>
        <source>Put the tree back</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Baum zurückstellen</translation>
    </message>
    <message>
        <source>Cover the treasure</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Den Schatz zudecken</translation>
    </message>
    <message>
        <source>Not this one, $name. Take a look, then back to the star!</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>Der ist es nicht, $name. Schau hin, dann geht es zurück zum Stern!</translation>
    </message>
    <message>
        <source>$name, remember what lies $place!</source>
        <extracomment>ui/forest/prompts.py</extracomment>
        <translation>$name, merk dir, was $place liegt!</translation>
    </message>
    <message>
        <source>The king asks for: $treasure.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>Der Wunsch des Königs: $treasure.</translation>
    </message>
    <message>
        <source>A reminder for all: everyone may see their trees once more.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>Eine Gedächtnishilfe: Alle dürfen noch einmal unter ihre besuchten Bäume schauen.</translation>
    </message>
    <message>
        <source>$name rolls $one and $other.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name würfelt $one und $other.</translation>
    </message>
    <message>
        <source>$name reaches the key.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name erreicht den Schlüssel.</translation>
    </message>
    <message>
        <source>$name takes one step and stops $place.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name geht einen Schritt und hält $place.</translation>
    </message>
    <message>
        <source>$name takes $steps steps and stops $place.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name geht $steps Schritte und hält $place.</translation>
    </message>
    <message>
        <source>$name flies to the castle gate.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name fliegt zum Schlosstor.</translation>
    </message>
    <message>
        <source>$name flies to the blue space $place.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name fliegt auf das blaue Feld $place.</translation>
    </message>
    <message>
        <source>$name shuffles the king&apos;s tiles.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name mischt die Plättchen des Königs.</translation>
    </message>
    <message>
        <source>$other sends $name back to the star.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$other schickt $name zurück zum Stern.</translation>
    </message>
    <message>
        <source>$name looks under the tree $place.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name schaut unter den Baum $place.</translation>
    </message>
    <message>
        <source>Under the tree $place: $treasure.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>Unter dem Baum $place: $treasure.</translation>
    </message>
    <message>
        <source>$name puts the tree back.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name stellt den Baum zurück.</translation>
    </message>
    <message>
        <source>$name puts the trees back.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name stellt die Bäume zurück.</translation>
    </message>
    <message>
        <source>$name names the tree $place. Right! $name wins the tile.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name nennt den Baum $place. Richtig! $name bekommt das Plättchen.</translation>
    </message>
    <message>
        <source>$name names the tree $place, but it is the wrong one.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name nennt den Baum $place, aber es ist der falsche.</translation>
    </message>
    <message>
        <source>Every way is blocked, so $name must wait.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>Alle Wege sind versperrt, darum muss $name warten.</translation>
    </message>
    <message>
        <source>$name waits on the key.</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name wartet auf dem Schlüssel.</translation>
    </message>
    <message>
        <source>$name has found enough treasures, and wins!</source>
        <extracomment>ui/forest/sentences.py</extracomment>
        <translation>$name hat genug Schätze gefunden und gewinnt!</translation>
    </message>
    <message>
        <source>Tiles beneath it: $count</source>
        <extracomment>ui/forest/tiles.py</extracomment>
        <translation>Plättchen darunter: $count</translation>
    </message>
    <message>
        <source>It hides: $treasure</source>
        <extracomment>ui/forest/trees.py</extracomment>
        <translation>Darunter liegt: $treasure</translation>
    </message>
    <message>
        <source>Your notebook says: $treasure</source>
        <extracomment>ui/forest/trees.py</extracomment>
        <translation>In deinem Notizbuch steht: $treasure</translation>
    </message>
    <message>
        <source>Seen by: $names</source>
        <extracomment>ui/forest/trees.py</extracomment>
        <translation>Gesehen von: $names</translation>
    </message>
    <message>
        <source>Nobody has looked under it yet.</source>
        <extracomment>ui/forest/trees.py</extracomment>
        <translation>Hier hat noch niemand nachgeschaut.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Join a table</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Einem Tisch beitreten</translation>
    </message>
    <message>
        <source>Continue a game</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Play here</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>ui/front/home.py</extracomment>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Name des Tisches</translation>
    </message>
    <message>
        <source>Table and guests</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Tisch und Gäste</translation>
    </message>
    <message>
        <source>Open table</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Offener Tisch</translation>
    </message>
    <message>
        <source>Anyone on this network can join an open table, without a room code.</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>An einen offenen Tisch dürfen alle in diesem Netzwerk, ganz ohne Raumcode.</translation>
    </message>
    <message>
        <source>This computer also answers at: $addresses</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Dieser Computer ist auch hier erreichbar: $addresses</translation>
    </message>
    <message>
        <source>Guests</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove $name</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>$name entfernen</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Noch ist niemand gekommen.</translation>
    </message>
    <message>
        <source>At an open table they can join again.</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>An einen offenen Tisch kann der Gast wiederkommen.</translation>
    </message>
    <message>
        <source>Remove $name?</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>$name entfernen?</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>A game from a newer Lanternwood</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Ein Spiel aus einem neueren Lanternwood</translation>
    </message>
    <message>
        <source>No free seat</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Kein Platz frei</translation>
    </message>
    <message>
        <source>One free seat</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Ein Platz frei</translation>
    </message>
    <message>
        <source>$count free seats</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>$count Plätze frei</translation>
    </message>
    <message>
        <source>Playing</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Spiel läuft</translation>
    </message>
    <message>
        <source>In the lobby</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>In der Lobby</translation>
    </message>
    <message>
        <source>$game, hosted by $name</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>$game, bei $name</translation>
    </message>
    <message>
        <source>Join $table</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Beitreten: $table</translation>
    </message>
    <message>
        <source>Watch $table</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Zuschauen: $table</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows it.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Er steht auf dem Bildschirm des Gastgebers.</translation>
    </message>
    <message>
        <source>Type the room code</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Gib den Raumcode ein</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Looking for tables on this network…</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Suche nach Tischen in diesem Netzwerk&#xa0;…</translation>
    </message>
    <message>
        <source>Guest</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Join by address</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Mit Adresse beitreten</translation>
    </message>
    <message>
        <source>If the table is not listed, type the address from the host&apos;s screen.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Fehlt der Tisch in der Liste, gib die Adresse vom Bildschirm des Gastgebers ein.</translation>
    </message>
    <message>
        <source>Found the table $table.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Tisch gefunden: $table.</translation>
    </message>
    <message>
        <source>Type the address that the host&apos;s screen shows.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Gib die Adresse ein, die auf dem Bildschirm des Gastgebers steht.</translation>
    </message>
    <message>
        <source>Knocking at the table…</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Wir klopfen an&#xa0;…</translation>
    </message>
    <message>
        <source>Someone must press Host on their computer first.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Zuerst muss jemand am eigenen Computer auf „Einladen“ drücken.</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. Guest Wi-Fi and VPNs often keep them apart.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Beide Computer müssen im selben Netzwerk sein. Gäste-WLAN und VPN trennen sie oft.</translation>
    </message>
    <message>
        <source>A firewall may be in the way. On Windows, allow Lanternwood, and set the network to Private.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Vielleicht ist eine Firewall im Weg. Lass Lanternwood unter Windows zu und stell das Netzwerk auf „Privat“.</translation>
    </message>
    <message>
        <source>On a Mac, allow Lanternwood under Privacy &amp; Security, Local Network.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Erlaube Lanternwood auf dem Mac unter „Datenschutz &amp; Sicherheit“, „Lokales Netzwerk“.</translation>
    </message>
    <message>
        <source>A typed address often works where the search does not.</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Findet die Suche nichts, klappt es oft mit der Adresse.</translation>
    </message>
    <message>
        <source>No table yet?</source>
        <extracomment>ui/front/join.py</extracomment>
        <translation>Noch kein Tisch?</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Platz hinzufügen</translation>
    </message>
    <message>
        <source>Host on the network</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Im Netzwerk einladen</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Guests press “Join a table” on their own computers, and type this code.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Gäste drücken bei sich auf „Einem Tisch beitreten“ und geben diesen Code ein.</translation>
    </message>
    <message>
        <source>Chat with everyone at the table here.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Hier kannst du mit allen am Tisch chatten.</translation>
    </message>
    <message>
        <source>Who begins</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Open hands</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Offen spielen</translation>
    </message>
    <message>
        <source>Players who share a screen see each other&apos;s secrets, with no curtain.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Wer sich einen Bildschirm teilt, sieht die Geheimnisse der anderen, ohne Vorhang.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Watching: $names</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Im Publikum: $names</translation>
    </message>
    <message>
        <source>Chance picks who begins</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Das Los entscheidet</translation>
    </message>
    <message>
        <source>$name begins</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>$name beginnt</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Der Gastgeber startet das Spiel.</translation>
    </message>
    <message>
        <source>$name begins.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>$name beginnt.</translation>
    </message>
    <message>
        <source>Hands are open.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Es wird offen gespielt.</translation>
    </message>
    <message>
        <source>The table is out of reach. Trying again…</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Der Tisch ist nicht erreichbar. Neuer Versuch&#xa0;…</translation>
    </message>
    <message>
        <source>Add a player at this laptop</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Noch jemand an diesem Laptop</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>$name has joined the table.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>$name ist an den Tisch gekommen.</translation>
    </message>
    <message>
        <source>Bots can play the seats that nobody has taken. A latecomer can still be given a bot&apos;s seat.</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Bots können die freien Plätze übernehmen. Wer später kommt, kann den Platz eines Bots bekommen.</translation>
    </message>
    <message>
        <source>Some seats are still open</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Es sind noch Plätze frei</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Start without them</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Ohne sie starten</translation>
    </message>
    <message>
        <source>Fill them with bots</source>
        <extracomment>ui/front/lobby.py</extracomment>
        <translation>Mit Bots besetzen</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>ui/front/options.py</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>House rules: see the options.</source>
        <extracomment>ui/front/options.py</extracomment>
        <translation>Hausregeln: siehe Optionen.</translation>
    </message>
    <message>
        <source>Hide the options</source>
        <extracomment>ui/front/options.py</extracomment>
        <translation>Optionen ausblenden</translation>
    </message>
    <message>
        <source>Show the options</source>
        <extracomment>ui/front/options.py</extracomment>
        <translation>Optionen zeigen</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/front/page.py</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Animations</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>None (reduced motion)</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Keine (weniger Bewegung)</translation>
    </message>
    <message>
        <source>Pace of the bots</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Tempo der Bots</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Largest</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>Read prompts and cards aloud</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Anweisungen und Karten vorlesen</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Dieser Computer hat keine Stimme für diese Sprache.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/front/invitation.py</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>I will read to you.</source>
        <extracomment>ui/front/preferences.py</extracomment>
        <translation>Ich lese dir vor.</translation>
    </message>
    <message>
        <source>Someone here</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Jemand hier</translation>
    </message>
    <message>
        <source>Open to the network</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Frei für Gäste</translation>
    </message>
    <message>
        <source>Bot</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who plays $name</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Wer spielt für $name</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>ui/front/saves.py</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Bot: leicht</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Bot: mittel</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Bot: schwer</translation>
    </message>
    <message>
        <source>Name at seat $number</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Name auf Platz $number</translation>
    </message>
    <message>
        <source>Who plays seat $number</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Wer spielt auf Platz $number</translation>
    </message>
    <message>
        <source>Remove seat $number</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Platz $number entfernen</translation>
    </message>
    <message>
        <source>Leave this seat</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Diesen Platz verlassen</translation>
    </message>
    <message>
        <source>Colour of seat $number: $colour</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Farbe von Platz $number: $colour</translation>
    </message>
    <message>
        <source>Choose another colour</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Andere Farbe wählen</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Noch frei&#xa0;…</translation>
    </message>
    <message>
        <source>With the host</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Beim Gastgeber</translation>
    </message>
    <message>
        <source>Open seat</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Guest, away</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>Gast, abwesend</translation>
    </message>
    <message>
        <source>Give it to $name</source>
        <extracomment>ui/front/seats.py</extracomment>
        <translation>An $name geben</translation>
    </message>
    <message>
        <source>Player $number</source>
        <extracomment>ui/front/usual.py</extracomment>
        <translation>Spieler $number</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>ui/front/usual.py</extracomment>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>You are at a table</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Du sitzt an einem Tisch</translation>
    </message>
    <message>
        <source>Leave this table first, then open the saved game again.</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Verlasse erst diesen Tisch und öffne dann den Spielstand noch einmal.</translation>
    </message>
    <message>
        <source>The table is open</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Der Tisch ist geöffnet</translation>
    </message>
    <message>
        <source>You have left the table</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Du hast den Tisch verlassen</translation>
    </message>
    <message>
        <source>Others are playing at your table. The game is saved, and they must wait until you continue it.</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>An deinem Tisch spielen noch andere. Das Spiel ist gespeichert, und sie müssen warten, bis du es fortsetzt.</translation>
    </message>
    <message>
        <source>Others are at your table. It will close for them too.</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>An deinem Tisch sitzen noch andere. Er wird auch für sie geschlossen.</translation>
    </message>
    <message>
        <source>The others are still playing. Your seat is kept for you, and they may have to wait.</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Die anderen spielen noch. Dein Platz bleibt dir erhalten, und sie müssen vielleicht warten.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>ui/front/ways.py</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Mine of Memories</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Mine der Erinnerungen</translation>
    </message>
    <message>
        <source>$place, row $row, field $number</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>$place, Reihe $row, Feld $number</translation>
    </message>
    <message>
        <source>Stop here to trade won Challenges for Memory tiles. Left: $count.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Halte hier, um bestandene Prüfungen gegen Erinnerungen zu tauschen. Übrig: $count.</translation>
    </message>
    <message>
        <source>A free field. A Memory tile here would score $points points.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Ein freies Feld. Eine Erinnerung brächte hier $points Punkte.</translation>
    </message>
    <message>
        <source>Standing here: $names</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Auf diesem Feld: $names</translation>
    </message>
    <message>
        <source>Wizard Khaos</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Zauberer Khaos</translation>
    </message>
    <message>
        <source>Stopping here starts a battle: you need 25, on the purple diamond.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Wer hier hält, muss ins Duell: Du brauchst 25, mit der lila Raute.</translation>
    </message>
    <message>
        <source>Snowstorm</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>Nobody can enter. Whoever it fell on misses a turn.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Niemand kommt hinein. Wen er trifft, der setzt einmal aus.</translation>
    </message>
    <message>
        <source>The Wizard next door makes it $amount harder.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Der Zauberer nebenan macht sie um $amount schwerer.</translation>
    </message>
    <message>
        <source>Memory tiles next door make it $amount easier.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Erinnerungen nebenan machen sie um $amount leichter.</translation>
    </message>
    <message>
        <source>Temple</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Stop here to buy a spirit animal for 10 points. Left: $animals.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Halte hier, um für 10 Punkte ein Krafttier zu kaufen. Übrig: $animals.</translation>
    </message>
    <message>
        <source>Camp</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Whoever loses a fight wakes up here.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Wer einen Kampf verliert, wacht hier auf.</translation>
    </message>
    <message>
        <source>Secret Corridor</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Geheimgang</translation>
    </message>
    <message>
        <source>Reach it with a step to spare, and come out on any field.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Hast du hier noch einen Schritt übrig, kommst du heraus, wo du willst.</translation>
    </message>
    <message>
        <source>Evil cannot land here, and Challenges next door are 1 easier.</source>
        <extracomment>ui/kingdom/fields.py</extracomment>
        <translation>Hier landet kein Unheil, und Prüfungen nebenan sind um 1 leichter.</translation>
    </message>
    <message>
        <source>Only $name may see this card.</source>
        <extracomment>ui/kingdom/hand.py</extracomment>
        <translation>Diese Karte darf nur $name sehen.</translation>
    </message>
    <message>
        <source>$name’s cards</source>
        <extracomment>ui/kingdom/hand.py</extracomment>
        <translation>Karten von $name</translation>
    </message>
    <message>
        <source>No spirit animal yet. The Temple sells them.</source>
        <extracomment>ui/kingdom/ledger.py</extracomment>
        <translation>Noch kein Krafttier. Im Tempel gibt es welche.</translation>
    </message>
    <message>
        <source>Tiles turned over at the Mine: $count. Each adds 1 in every fight.</source>
        <extracomment>ui/kingdom/ledger.py</extracomment>
        <translation>In der Mine umgedrehte Prüfungen: $count. Jede gibt +1 in jedem Kampf.</translation>
    </message>
    <message>
        <source>Trade it at the Mine for a Memory tile.</source>
        <extracomment>ui/kingdom/ledger.py</extracomment>
        <translation>Tausch sie in der Mine gegen eine Erinnerung.</translation>
    </message>
    <message>
        <source>Room for a won Challenge.</source>
        <extracomment>ui/kingdom/ledger.py</extracomment>
        <translation>Platz für eine bestandene Prüfung.</translation>
    </message>
    <message>
        <source>No Memory tiles to place.</source>
        <extracomment>ui/kingdom/ledger.py</extracomment>
        <translation>Keine Erinnerungen zum Legen.</translation>
    </message>
    <message>
        <source>Bring the colours back</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Rette die Farben</translation>
    </message>
    <message>
        <source>The kingdom has faded, and you can restore it. First, win a Challenge: go to the nearest green tile in Ambermoor, the windmill city on the right.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Das Königreich ist verblasst. Hilf ihm! Geh zur nächsten grünen Prüfung in Ambermoor, der Windmühlenstadt rechts.</translation>
    </message>
    <message>
        <source>A Challenge</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Eine Prüfung</translation>
    </message>
    <message>
        <source>Green tiles hide a number from 8 to 12, and blue ones are harder. Press “Attempt it” to turn it up.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Grüne Prüfungen verbergen eine Zahl von 8 bis 12, blaue sind schwerer. Drück zum Aufdecken auf „Prüfung wagen“.</translation>
    </message>
    <message>
        <source>Beat the Wizard</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Besiege Khaos</translation>
    </message>
    <message>
        <source>Against Khaos you need 25, on the purple diamond. If your spin falls short, a General wins any fight.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Gegen Khaos brauchst du 25, mit der lila Raute. Reicht deine Zahl nicht, hilft der General: Er gewinnt jeden Kampf.</translation>
    </message>
    <message>
        <source>Spin and add up</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Drehen und rechnen</translation>
    </message>
    <message>
        <source>The tile shows which number counts. Your bear adds 6 to it, and cards can add more. Spin!</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Das Plättchen zeigt, welche Zahl gilt. Dein Bär gibt 6 dazu, Karten noch mehr. Dreh den Pfeil!</translation>
    </message>
    <message>
        <source>Cards can save you</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Karten helfen dir</translation>
    </message>
    <message>
        <source>The sum on the right is still too small. Play a glowing card to make up the difference.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Die Summe rechts ist noch zu klein. Spiel eine leuchtende Karte, damit es reicht.</translation>
    </message>
    <message>
        <source>Travel cards</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Reisekarten</translation>
    </message>
    <message>
        <source>Some cards are played on the road. Try your Fox for 5 points, then end your turn to draw new cards.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Manche Karten spielst du unterwegs. Hol dir mit dem Fuchs 5 Punkte und beende dann deinen Zug, um neue Karten zu ziehen.</translation>
    </message>
    <message>
        <source>The Wizard roams</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Khaos geht um</translation>
    </message>
    <message>
        <source>After every turn the arrow sends him to a city. He attacks any figure he lands on. Choose his field.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Nach jedem Zug schickt der Pfeil den Zauberer in eine Stadt. Landet er auf einer Figur, greift er an. Wähle sein Feld.</translation>
    </message>
    <message>
        <source>Off to the Mine</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Auf zur Mine</translation>
    </message>
    <message>
        <source>You keep every Challenge that you win. Carry them to the Mine, in the middle of the map.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Jede bestandene Prüfung darfst du behalten. Bring sie zur Mine in der Mitte des Spielplans.</translation>
    </message>
    <message>
        <source>Dig for memories</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>In der Mine</translation>
    </message>
    <message>
        <source>Each Challenge that you trade gives you a Memory tile, and adds 1 to all your later fights.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Jede eingetauschte Prüfung bringt dir eine Erinnerung und +1 in allen späteren Kämpfen.</translation>
    </message>
    <message>
        <source>Place your memories</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Erinnerungen legen</translation>
    </message>
    <message>
        <source>Instead of walking, you can spend a turn placing Memory tiles. Pick one up from beside the map.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Statt zu laufen, kannst du in deinem Zug Erinnerungen legen. Nimm dir eine, sie liegen neben dem Spielplan.</translation>
    </message>
    <message>
        <source>Side by side scores more</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Dicht an dicht</translation>
    </message>
    <message>
        <source>A tile scores 5, and 1 more for each Memory tile that it touches. Look for the golden numbers.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Eine Erinnerung bringt 5 Punkte und 1 mehr für jede, die sie berührt. Achte auf die goldenen Zahlen.</translation>
    </message>
    <message>
        <source>Now empty the Mine</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Jetzt leere die Mine</translation>
    </message>
    <message>
        <source>You know the way: Challenge, Mine, Memory. Keep going until the Mine is empty. Stuck? Press Hint.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Du kennst den Weg: Prüfung, Mine, Erinnerung. Mach weiter, bis die Mine leer ist. Ratlos? Drück auf „Tipp“.</translation>
    </message>
    <message>
        <source>Who gets the Crown?</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Wer wird gekrönt?</translation>
    </message>
    <message>
        <source>The Mine is empty and the Wizard is gone. Once the last tiles are placed, the most points win.</source>
        <extracomment>ui/kingdom/lessons.py</extracomment>
        <translation>Die Mine ist leer und der Zauberer fort. Sind die letzten Erinnerungen gelegt, gewinnt, wer die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>$name goes into the forest.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name geht in den Wald.</translation>
    </message>
    <message>
        <source>$name goes to the meadows.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name geht auf die Wiesen.</translation>
    </message>
    <message>
        <source>$name goes into the mountains.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name geht in die Berge.</translation>
    </message>
    <message>
        <source>$name goes to the lakes.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name geht zu den Seen.</translation>
    </message>
    <message>
        <source>$name goes to $city.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name geht nach $city.</translation>
    </message>
    <message>
        <source>$name goes to the Mine.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name geht zur Mine.</translation>
    </message>
    <message>
        <source>It is $name’s turn.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name ist dran.</translation>
    </message>
    <message>
        <source>$name is snowed in, and misses a turn.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name ist eingeschneit und setzt aus.</translation>
    </message>
    <message>
        <source>$name stays put.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name bleibt stehen.</translation>
    </message>
    <message>
        <source>$name is sent to the Camp.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name muss ins Lager.</translation>
    </message>
    <message>
        <source>$name buys a spirit animal: $animal.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name kauft ein Krafttier: $animal.</translation>
    </message>
    <message>
        <source>$name gains $points.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name bekommt $points.</translation>
    </message>
    <message>
        <source>$name pays $points.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name zahlt $points.</translation>
    </message>
    <message>
        <source>$name loses $points.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name verliert $points.</translation>
    </message>
    <message>
        <source>The last round begins: everyone places the Memory tiles they have left.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Die letzte Runde beginnt: Alle legen ihre restlichen Erinnerungen.</translation>
    </message>
    <message>
        <source>The Crown goes to $names!</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Die Krone geht an $names!</translation>
    </message>
    <message>
        <source>$name pays to change all cards.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name zahlt, um alle Karten zu wechseln.</translation>
    </message>
    <message>
        <source>$name gives up the turn to change all cards.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name setzt aus, um alle Karten zu wechseln.</translation>
    </message>
    <message>
        <source>$name plays a card: $card.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name spielt eine Karte: $card.</translation>
    </message>
    <message>
        <source>$name discards: $cards.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name wirft ab: $cards.</translation>
    </message>
    <message>
        <source>$name takes a discarded card: $card.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name nimmt aus der Ablage: $card.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new pile.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Die Ablage wird zu einem neuen Stapel gemischt.</translation>
    </message>
    <message>
        <source>$name attempts the Challenge, and needs $target.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name wagt die Prüfung und braucht $target.</translation>
    </message>
    <message>
        <source>A battle! Wizard Khaos attacks $names.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Ein Duell! Zauberer Khaos greift $names an.</translation>
    </message>
    <message>
        <source>$name spins $number ($colour).</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name dreht eine $number ($colour).</translation>
    </message>
    <message>
        <source>Now another number counts: $colour.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Jetzt gilt eine andere Zahl: $colour.</translation>
    </message>
    <message>
        <source>$name invites $other to team up.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name bietet $other ein Bündnis an.</translation>
    </message>
    <message>
        <source>$name turns down $other’s invitation.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name lehnt das Bündnis mit $other ab.</translation>
    </message>
    <message>
        <source>$name comes to help.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name kommt zu Hilfe.</translation>
    </message>
    <message>
        <source>$name passes.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name passt.</translation>
    </message>
    <message>
        <source>The fight is lost, with $total against $target.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Kampf ist verloren, mit $total gegen $target.</translation>
    </message>
    <message>
        <source>The General wins the fight.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der General gewinnt den Kampf.</translation>
    </message>
    <message>
        <source>The fight is won, with $total against $target!</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Kampf ist gewonnen, mit $total gegen $target!</translation>
    </message>
    <message>
        <source>A tile is turned up ($place): $tile.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Ein Plättchen wird aufgedeckt ($place): $tile.</translation>
    </message>
    <message>
        <source>A Challenge moves from $city to $other.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Eine Prüfung wandert von $city nach $other.</translation>
    </message>
    <message>
        <source>$name puts a Challenge back on the map ($place).</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name legt eine Prüfung zurück auf den Spielplan ($place).</translation>
    </message>
    <message>
        <source>$name turns a won Challenge over.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name dreht eine bestandene Prüfung um.</translation>
    </message>
    <message>
        <source>$name turns $count won Challenges over.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name dreht $count bestandene Prüfungen um.</translation>
    </message>
    <message>
        <source>$name draws a Memory tile: $kind.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name zieht eine Erinnerung: $kind.</translation>
    </message>
    <message>
        <source>$name swaps $gave for $other’s $took.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name tauscht mit $other: $gave gegen $took.</translation>
    </message>
    <message>
        <source>$name places a Memory tile: $kind.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name legt eine Erinnerung: $kind.</translation>
    </message>
    <message>
        <source>The Mine is empty, and the Wizard’s power is broken!</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Die Mine ist leer, und die Macht des Zauberers ist gebrochen!</translation>
    </message>
    <message>
        <source>$name draws an Evil card: $card.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>$name zieht eine Unheilkarte: $card.</translation>
    </message>
    <message>
        <source>It does $name no harm.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Sie kann $name nichts anhaben.</translation>
    </message>
    <message>
        <source>The arrow points to the Mine.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Pfeil zeigt auf die Mine.</translation>
    </message>
    <message>
        <source>The arrow points to $city.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Pfeil zeigt auf $city.</translation>
    </message>
    <message>
        <source>The Wizard finds no room there.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Zauberer findet dort keinen Platz.</translation>
    </message>
    <message>
        <source>The Wizard leaves the map.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Zauberer verlässt den Spielplan.</translation>
    </message>
    <message>
        <source>The Snowstorm falls on $names.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Schneesturm trifft $names.</translation>
    </message>
    <message>
        <source>The Snowstorm clears.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Schneesturm legt sich.</translation>
    </message>
    <message>
        <source>The Wizard blocks the Mine.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Zauberer versperrt die Mine.</translation>
    </message>
    <message>
        <source>The Wizard lands outside the cities.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Zauberer landet außerhalb der Städte.</translation>
    </message>
    <message>
        <source>The Wizard lands in $city.</source>
        <extracomment>ui/kingdom/log.py</extracomment>
        <translation>Der Zauberer landet in $city.</translation>
    </message>
    <message>
        <source>Magician</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Magier</translation>
    </message>
    <message>
        <source>Take any card but an Evil one from the discard pile.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Nimm eine Karte aus der Ablage, aber kein Unheil.</translation>
    </message>
    <message>
        <source>Luck Serum</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Glückstrank</translation>
    </message>
    <message>
        <source>Switch to another number where the arrow stopped.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Nimm eine andere Zahl, auf die der Pfeil zeigt.</translation>
    </message>
    <message>
        <source>Prophet</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Prophet</translation>
    </message>
    <message>
        <source>Turn up any hidden Challenge for all to see.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Deck eine beliebige Prüfung für alle auf.</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Unsichtbarkeit</translation>
    </message>
    <message>
        <source>If the challenge fails, you lose no points.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Misslingt die Prüfung, verlierst du keine Punkte.</translation>
    </message>
    <message>
        <source>Merchants</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Buy a Memory tile for 5 points, wherever you are.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Kauf eine Erinnerung für 5&#xa0;Punkte, egal wo du bist.</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Gain 5 points: now, or at the end if you still hold it.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>5 Punkte: sofort oder am Ende, wenn du ihn noch hast.</translation>
    </message>
    <message>
        <source>Shaman</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Schamanin</translation>
    </message>
    <message>
        <source>Swap one of your Memory tiles for another player’s.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Tausch eine Erinnerung mit jemand anderem.</translation>
    </message>
    <message>
        <source>Storyteller</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Erzählerin</translation>
    </message>
    <message>
        <source>Move a Challenge to an empty field of another city.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Verlege eine Prüfung in eine andere Stadt.</translation>
    </message>
    <message>
        <source>Miners</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Bergleute</translation>
    </message>
    <message>
        <source>Trade won Challenges for Memory tiles, wherever you are.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Tausch Prüfungen gegen Erinnerungen, egal wo du bist.</translation>
    </message>
    <message>
        <source>Power of the goat</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Kraft der Ziege</translation>
    </message>
    <message>
        <source>Adds 2 in a challenge.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Gibt +2 in einer Prüfung.</translation>
    </message>
    <message>
        <source>Power of the bison</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Kraft des Bisons</translation>
    </message>
    <message>
        <source>Adds 4 in a challenge.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Gibt +4 in einer Prüfung.</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>General</translation>
    </message>
    <message>
        <source>You win the fight, whatever the sum.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Du gewinnst den Kampf, egal wie es steht.</translation>
    </message>
    <message>
        <source>Short way</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Go to any field instead of walking.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Spring auf ein beliebiges Feld, statt zu laufen.</translation>
    </message>
    <message>
        <source>Sword</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Adds 3 to a yellow number, the circle.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Gibt +3 auf die gelbe Zahl im Kreis.</translation>
    </message>
    <message>
        <source>Shield</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Adds 3 to a green number, the square.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Gibt +3 auf die grüne Zahl im Quadrat.</translation>
    </message>
    <message>
        <source>Bow</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Adds 5 to a purple number, the diamond.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Gibt +5 auf die lila Zahl in der Raute.</translation>
    </message>
    <message>
        <source>Horn</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Horn</translation>
    </message>
    <message>
        <source>Call a helper. If you win, the helper scores, and you do not.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Ruf einen Helfer. Siegt ihr, punktet er, du aber nicht.</translation>
    </message>
    <message>
        <source>Team up</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Bündnis</translation>
    </message>
    <message>
        <source>All score if you win, and none pay if not. Alone? Invite someone.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Sieg: Alle punkten. Niederlage: Keiner zahlt. Allein? Lade jemanden ein.</translation>
    </message>
    <message>
        <source>Everyone on your field is snowed in and misses a turn.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Wer auf deinem Feld steht, setzt eingeschneit einmal aus.</translation>
    </message>
    <message>
        <source>Khaos</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Khaos</translation>
    </message>
    <message>
        <source>The Wizard comes to your field and attacks.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Der Zauberer kommt auf dein Feld und greift an.</translation>
    </message>
    <message>
        <source>Game changer</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Rückschlag</translation>
    </message>
    <message>
        <source>Put one of your won Challenges back on the map.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Leg eine bestandene Prüfung zurück auf den Spielplan.</translation>
    </message>
    <message>
        <source>Loneliness</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Einsamkeit</translation>
    </message>
    <message>
        <source>Discard your Horn and Team up cards, and draw others.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Wirf Horn und Bündnisse ab und zieh neue Karten.</translation>
    </message>
    <message>
        <source>Amnesia</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Discard all your cards, and draw new ones.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Wirf alle deine Karten ab und zieh neue.</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Wolf</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Stag</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Eagle</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Adler</translation>
    </message>
    <message>
        <source>Lynx</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Luchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>See</translation>
    </message>
    <message>
        <source>Town</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Palace</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Palast</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>gelber Kreis</translation>
    </message>
    <message>
        <source>green square</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>grünes Quadrat</translation>
    </message>
    <message>
        <source>purple diamond</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>lila Raute</translation>
    </message>
    <message>
        <source>Evil: strikes at once</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Unheil: wirkt sofort</translation>
    </message>
    <message>
        <source>In a challenge</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>In einer Prüfung</translation>
    </message>
    <message>
        <source>In any fight</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>In jedem Kampf</translation>
    </message>
    <message>
        <source>While travelling</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Auf der Reise</translation>
    </message>
    <message>
        <source>$animal: adds $strength in every fight</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>$animal: +$strength in jedem Kampf</translation>
    </message>
    <message>
        <source>Memory tile: $kind</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Erinnerung: $kind</translation>
    </message>
    <message>
        <source>It scores 5 when placed, and 1 more for each Memory tile that it touches.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Sie bringt beim Legen 5 Punkte und 1 mehr für jede Erinnerung, die sie berührt.</translation>
    </message>
    <message>
        <source>A Palace can go on any field that has no Memory tile.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Ein Palast darf auf jedes Feld, auf dem noch keine Erinnerung liegt.</translation>
    </message>
    <message>
        <source>Challenge $strength ($colour)</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Prüfung $strength ($colour)</translation>
    </message>
    <message>
        <source>Hidden green Challenge ($range)</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Verdeckte grüne Prüfung ($range)</translation>
    </message>
    <message>
        <source>Hidden blue Challenge ($range)</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Verdeckte blaue Prüfung ($range)</translation>
    </message>
    <message>
        <source>Win 5 points, or lose $points.</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>Gewinne 5 Punkte oder verliere $points.</translation>
    </message>
    <message>
        <source>1 point</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>$count points</source>
        <extracomment>ui/kingdom/names.py</extracomment>
        <translation>$count Punkte</translation>
    </message>
    <message>
        <source>Forgotten Kingdom</source>
        <extracomment>ui/games.py</extracomment>
        <translation>Vergessenes Königreich</translation>
    </message>
    <message>
        <source>Brave the cities, defy the Wizard and bring the colours back.</source>
        <extracomment>ui/games.py</extracomment>
        <translation>Besteh Prüfungen, trotze dem Zauberer und hol die Farben zurück.</translation>
    </message>
    <message>
        <source>The whole adventure, with every Memory tile.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Das ganze Abenteuer mit allen Erinnerungen.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Half as long, and nobody can hoard Memory tiles.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Halb so lang, und niemand kann Erinnerungen horten.</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>A Memory tile goes on any free field.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Eine Erinnerung darf auf jedes freie Feld.</translation>
    </message>
    <message>
        <source>A Memory tile must go on its own landscape, if that has a free field.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Eine Erinnerung muss auf ihre Landschaft, solange dort ein Feld frei ist.</translation>
    </message>
    <message>
        <source>Keep as many Memory tiles as you like.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Behalte so viele Erinnerungen, wie du willst.</translation>
    </message>
    <message>
        <source>Carry at most three Memory tiles at a time.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Du trägst höchstens drei Erinnerungen auf einmal.</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Matching landscapes</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Passende Landschaften</translation>
    </message>
    <message>
        <source>Satchel</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Beutel</translation>
    </message>
    <message>
        <source>The map and the numbers on tiles, animals and spinner are our own.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Der Spielplan und die Zahlen auf Plättchen, Tieren und Drehscheibe stammen von uns.</translation>
    </message>
    <message>
        <source>Pass to $name</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Weitergeben an $name</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Meine Karten zeigen</translation>
    </message>
    <message>
        <source>Snowed in</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Eingeschneit</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Battles</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Duelle</translation>
    </message>
    <message>
        <source>Memory tiles</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Erinne­rungen</translation>
    </message>
    <message>
        <source>Defeats</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Nieder­lagen</translation>
    </message>
    <message>
        <source>Spent</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>ui/forest/presentation.py</extracomment>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Hidden in $city</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Verdeckt in $city</translation>
    </message>
    <message>
        <source>Spins</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>Drehungen</translation>
    </message>
    <message>
        <source>The Mine holds $count Memory tiles.</source>
        <extracomment>ui/kingdom/presentation.py</extracomment>
        <translation>In der Mine liegen $count Erinnerungen.</translation>
    </message>
    <message>
        <source>These cards have been discarded, the latest first.</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Diese Karten liegen in der Ablage, die neueste zuerst.</translation>
    </message>
    <message>
        <source>How will you pay for three new cards?</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Wie bezahlst du drei neue Karten?</translation>
    </message>
    <message>
        <source>Which tile will you take for it?</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Welche Erinnerung nimmst du dafür?</translation>
    </message>
    <message>
        <source>$name, will you attempt this Challenge?</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$name, wagst du diese Prüfung?</translation>
    </message>
    <message>
        <source>$name, will you buy a spirit animal for 10 points?</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$name, kaufst du ein Krafttier für 10 Punkte?</translation>
    </message>
    <message>
        <source>$name, trade won Challenges for Memory tiles?</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$name, tauschst du Prüfungen gegen Erinnerungen?</translation>
    </message>
    <message>
        <source>$name, will you travel or place Memory tiles?</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$name, willst du reisen oder Erinnerungen legen?</translation>
    </message>
    <message>
        <source>Stay here</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Hierbleiben</translation>
    </message>
    <message>
        <source>Put him anywhere</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Egal wohin</translation>
    </message>
    <message>
        <source>Attempt it</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Prüfung wagen</translation>
    </message>
    <message>
        <source>Trade 1 tile</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>1 eintauschen</translation>
    </message>
    <message>
        <source>Trade $count tiles</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$count eintauschen</translation>
    </message>
    <message>
        <source>The Temple</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Der Tempel</translation>
    </message>
    <message>
        <source>Change cards…</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Karten wechseln&#xa0;…</translation>
    </message>
    <message>
        <source>Pay 5 points</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>5 Punkte zahlen</translation>
    </message>
    <message>
        <source>Give up this turn</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Diesen Zug aussetzen</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Deine Erinnerungen</translation>
    </message>
    <message>
        <source>Place $kind</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$kind legen</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Spin the arrow</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Den Pfeil drehen</translation>
    </message>
    <message>
        <source>Accept defeat</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Kampf aufgeben</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Mitmachen</translation>
    </message>
    <message>
        <source>No, thank you</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>On the spinner: $number</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Auf der Drehscheibe: $number</translation>
    </message>
    <message>
        <source>Play card $number: $card</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Karte $number spielen: $card</translation>
    </message>
    <message>
        <source>$name, who adds $bonus</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$name, bringt $bonus mit</translation>
    </message>
    <message>
        <source>Your won Challenges</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Deine bestandenen Prüfungen</translation>
    </message>
    <message>
        <source>Give up</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>The other players’ tiles</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Die Erinnerungen der anderen</translation>
    </message>
    <message>
        <source>$kind from $name</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>$kind von $name</translation>
    </message>
    <message>
        <source>Look through the discard pile</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Die Ablage durchsehen</translation>
    </message>
    <message>
        <source>The discard pile</source>
        <extracomment>ui/kingdom/prompts.py</extracomment>
        <translation>Die Ablage</translation>
    </message>
    <message>
        <source>Challenges, battles and Memory tiles move your score marker along.</source>
        <extracomment>ui/kingdom/props.py</extracomment>
        <translation>Prüfungen, Duelle und Erinnerungen bringen deinen Zählstein voran.</translation>
    </message>
    <message>
        <source>$name is deciding where to go.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name überlegt, wohin es geht.</translation>
    </message>
    <message>
        <source>$name is placing Memory tiles.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name legt Erinnerungen.</translation>
    </message>
    <message>
        <source>$name is moving a Challenge to another city.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name verlegt eine Prüfung in eine andere Stadt.</translation>
    </message>
    <message>
        <source>$name is putting a won Challenge back on the map.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name legt eine bestandene Prüfung zurück auf den Spielplan.</translation>
    </message>
    <message>
        <source>$name is choosing a helper.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name sucht sich Hilfe.</translation>
    </message>
    <message>
        <source>$name, where will you go?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wohin gehst du?</translation>
    </message>
    <message>
        <source>$name, play a card or end your turn.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, spiel eine Karte oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>$name is deciding what to do here.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name überlegt, was hier zu tun ist.</translation>
    </message>
    <message>
        <source>$name, choose a field for the tile. Each shows its points.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wähle ein Feld für die Erinnerung. Jedes zeigt seine Punkte.</translation>
    </message>
    <message>
        <source>$name, place another Memory tile or end your turn.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, leg noch eine Erinnerung oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>Last round! $name, pick up a Memory tile to place.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>Letzte Runde! $name, nimm eine Erinnerung zum Legen.</translation>
    </message>
    <message>
        <source>$name, choose where the Wizard lands.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wähle, wo der Zauberer landet.</translation>
    </message>
    <message>
        <source>$name is choosing where the Wizard lands.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name wählt, wo der Zauberer landet.</translation>
    </message>
    <message>
        <source>$name, spin the arrow!</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, dreh den Pfeil!</translation>
    </message>
    <message>
        <source>$name is about to spin.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name dreht gleich den Pfeil.</translation>
    </message>
    <message>
        <source>$name, you have $total and need $target. Will you play a card?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, du hast $total und brauchst $target. Spielst du eine Karte?</translation>
    </message>
    <message>
        <source>$name has $total, needs $target, and may play a card.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name hat $total, braucht $target und darf eine Karte spielen.</translation>
    </message>
    <message>
        <source>Won! $name, Team up would let everyone score.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>Gewonnen! $name, mit einem Bündnis würden alle punkten.</translation>
    </message>
    <message>
        <source>$name may still play Team up, so that everyone scores.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name darf noch ein Bündnis spielen, damit alle punkten.</translation>
    </message>
    <message>
        <source>$name, whom does your Horn call?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wen ruft dein Horn?</translation>
    </message>
    <message>
        <source>$name, whom will you invite to team up?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wem bietest du ein Bündnis an?</translation>
    </message>
    <message>
        <source>$name, will you join $lead? A win gives you 5 points. A loss sends you to the Camp.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, hilfst du $lead? Sieg: 5 Punkte für dich. Niederlage: ab ins Lager.</translation>
    </message>
    <message>
        <source>$name is deciding whether to join $lead.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name überlegt, sich mit $lead zu verbünden.</translation>
    </message>
    <message>
        <source>$name, choose another number on the spinner.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wähle eine andere Zahl auf der Drehscheibe.</translation>
    </message>
    <message>
        <source>$name is choosing a number.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name wählt eine Zahl.</translation>
    </message>
    <message>
        <source>$name, take a card from the discards.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, nimm eine Karte aus der Ablage.</translation>
    </message>
    <message>
        <source>$name is choosing a discarded card.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name wählt eine Karte aus der Ablage.</translation>
    </message>
    <message>
        <source>$name, which Challenge will you turn up?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, welche Prüfung deckst du auf?</translation>
    </message>
    <message>
        <source>$name is choosing a hidden Challenge.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name wählt eine verdeckte Prüfung.</translation>
    </message>
    <message>
        <source>$name, which of your tiles will you give away?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, welche deiner Erinnerungen gibst du her?</translation>
    </message>
    <message>
        <source>$name is choosing tiles to swap.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name wählt Erinnerungen zum Tauschen.</translation>
    </message>
    <message>
        <source>$name, which Challenge will you move?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, welche Prüfung verlegst du?</translation>
    </message>
    <message>
        <source>$name, where does the Challenge go?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wohin soll die Prüfung?</translation>
    </message>
    <message>
        <source>$name, how many won Challenges will you trade?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, wie viele Prüfungen tauschst du ein?</translation>
    </message>
    <message>
        <source>$name is trading with the Miners.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name tauscht mit den Bergleuten.</translation>
    </message>
    <message>
        <source>$name, the Short way leads to any field.</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, die Abkürzung führt zu jedem Feld.</translation>
    </message>
    <message>
        <source>$name, which won Challenge will you give up?</source>
        <extracomment>ui/kingdom/questions.py</extracomment>
        <translation>$name, welche bestandene Prüfung gibst du ab?</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>The draw pile. Cards left: $count.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Der Nachziehstapel. Karten übrig: $count.</translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>The discard pile: $cards.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Die Ablage: $cards.</translation>
    </message>
    <message>
        <source>No discards yet.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Die Ablage ist noch leer.</translation>
    </message>
    <message>
        <source>In the Mine</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>In der Mine</translation>
    </message>
    <message>
        <source>Memory tiles left in the Mine: $count. When they are gone, the game ends.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Erinnerungen in der Mine: $count. Sind alle weg, endet das Spiel.</translation>
    </message>
    <message>
        <source>Storm</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>The Snowstorm waits here until somebody draws its card.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Hier wartet der Schneesturm, bis jemand seine Karte zieht.</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Krone</translation>
    </message>
    <message>
        <source>The Crown goes to whoever has the most points at the end.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Die Krone bekommt, wer am Ende die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>Wizard Khaos waits here until the arrow or his card sends him out.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Hier wartet Zauberer Khaos, bis ihn der Pfeil oder seine Karte losschickt.</translation>
    </message>
    <message>
        <source>Wizard Khaos has lost his power for good.</source>
        <extracomment>ui/kingdom/shelf.py</extracomment>
        <translation>Zauberer Khaos hat seine Macht für immer verloren.</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>ui/kingdom/slate.py</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>ui/kingdom/slate.py</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Race for the Crown</source>
        <extracomment>ui/kingdom/slate.py</extracomment>
        <translation>Wettlauf um die Krone</translation>
    </message>
    <message>
        <source>The spinner. In a fight, one of its three numbers counts. After a turn, it sends the Wizard to a city.</source>
        <extracomment>ui/kingdom/spinner.py</extracomment>
        <translation>Die Drehscheibe. Im Kampf gilt eine ihrer drei Zahlen. Nach jedem Zug schickt sie den Zauberer in eine Stadt.</translation>
    </message>
    <message>
        <source>Won!</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Lost by $amount</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Um $amount verfehlt</translation>
    </message>
    <message>
        <source>$amount more needed</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Noch $amount nötig</translation>
    </message>
    <message>
        <source>Spin $amount or more</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Dreh $amount oder mehr</translation>
    </message>
    <message>
        <source>Any number wins</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Jede Zahl gewinnt</translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Battle with Khaos</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Duell mit Khaos</translation>
    </message>
    <message>
        <source>The last fight</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Voriger Kampf</translation>
    </message>
    <message>
        <source>If you fight here</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Wenn du hier kämpfst</translation>
    </message>
    <message>
        <source>Turned tiles</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Umgedrehte Prüfungen</translation>
    </message>
    <message>
        <source>Wizard next door</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Zauberer nebenan</translation>
    </message>
    <message>
        <source>Memory tiles next door</source>
        <extracomment>ui/kingdom/sums.py</extracomment>
        <translation>Erinnerungen nebenan</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <extracomment>ui/rulebook.py</extracomment>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>ui/rulebook.py</extracomment>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The rules of $game</source>
        <extracomment>ui/rulebook.py</extracomment>
        <translation>Anleitung: $game</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/rulebook.py</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>$face: $count times</source>
        <extracomment>ui/table/charts.py</extracomment>
        <translation>$face: $count-mal</translation>
    </message>
    <message>
        <source>Score graph: $scores</source>
        <extracomment>ui/table/charts.py</extracomment>
        <translation>Punkteverlauf: $scores</translation>
    </message>
    <message>
        <source>Chat</source>
        <extracomment>ui/table/chat.py</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Your chat line</source>
        <extracomment>ui/table/chat.py</extracomment>
        <translation>Deine Chatnachricht</translation>
    </message>
    <message>
        <source>Say something…</source>
        <extracomment>ui/table/chat.py</extracomment>
        <translation>Schreib etwas&#xa0;…</translation>
    </message>
    <message>
        <source>The curtain is down</source>
        <extracomment>ui/table/curtain.py</extracomment>
        <translation>Der Vorhang ist zu</translation>
    </message>
    <message>
        <source>$name wins!</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>$name gewinnt!</translation>
    </message>
    <message>
        <source>$names share the win!</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>$names gewinnen gemeinsam!</translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>Das Spiel wird geprüft&#xa0;…</translation>
    </message>
    <message>
        <source>The results</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Fair play: this machine played the whole game again, and all of its luck agrees.</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>Alles fair: Dieser Computer hat das ganze Spiel nachgespielt, und jeder Zufall stimmt.</translation>
    </message>
    <message>
        <source>Checked and found wrong: the host&apos;s luck was not what it had promised.</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>Hier stimmt etwas nicht: Der Zufall beim Gastgeber war anders als vorher zugesichert.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/table/evening.py</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <extracomment>ui/table/evening.py</extracomment>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>Stay here to be in the host&apos;s next game.</source>
        <extracomment>ui/table/evening.py</extracomment>
        <translation>Bleib hier, dann bist du beim nächsten Spiel dabei.</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Room code and guests</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Raumcode und Gäste</translation>
    </message>
    <message>
        <source>Who is watching</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Wer schaut zu</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>The game is saved, but your guests cannot play on until you continue it.</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Das Spiel ist gespeichert, aber deine Gäste können erst weiterspielen, wenn du es fortsetzt.</translation>
    </message>
    <message>
        <source>Close the table?</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Den Tisch schließen?</translation>
    </message>
    <message>
        <source>Save and go Home</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Speichern und zur Startseite</translation>
    </message>
    <message>
        <source>Everyone goes back to the lobby, and nobody wins. Home can still continue the game later.</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Alle kehren in die Lobby zurück, und niemand gewinnt. Auf der Startseite kannst du das Spiel später fortsetzen.</translation>
    </message>
    <message>
        <source>End the game?</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Das Spiel beenden?</translation>
    </message>
    <message>
        <source>End the game</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Go Home</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Zur Startseite</translation>
    </message>
    <message>
        <source>Leave, and let a bot play</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Gehen und einen Bot spielen lassen</translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Tab, Pfeiltasten</translation>
    </message>
    <message>
        <source>Go from choice to choice</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Von einer Auswahl zur nächsten</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Choose, or skip an animation</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Wählen oder eine Animation überspringen</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back a step, or open the menu</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Einen Schritt zurück oder das Menü öffnen</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Backspace</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Log and chat</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Verlauf und Chat</translation>
    </message>
    <message>
        <source>Zoom in, out, and back to the whole board</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Vergrößern, verkleinern, ganzer Spielplan</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Umschalt und Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the zoomed board</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Den vergrößerten Spielplan verschieben</translation>
    </message>
    <message>
        <source>Explain the next thing on the table</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Das nächste Ding auf dem Tisch erklären</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>ui/table/notes.py</extracomment>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>The coach</source>
        <extracomment>ui/table/notes.py</extracomment>
        <translation>Die Lernhilfe</translation>
    </message>
    <message>
        <source>A hint needs to see what you see. Take your private look first.</source>
        <extracomment>ui/table/play.py</extracomment>
        <translation>Ein Tipp muss sehen, was du siehst. Schau erst im Geheimen nach.</translation>
    </message>
    <message>
        <source>The last move was taken back.</source>
        <extracomment>ui/table/play.py</extracomment>
        <translation>Die letzte Aktion wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>One step back</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>Step of the game</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Stelle im Spiel</translation>
    </message>
    <message>
        <source>Every secret shown</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Alle Geheimnisse zeigen</translation>
    </message>
    <message>
        <source>As $name saw it</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Aus Sicht von $name</translation>
    </message>
    <message>
        <source>Whose view</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Wessen Sicht</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>ui/table/replay.py</extracomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Nobody plays this seat. The next person to join gets it.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Dieser Platz ist frei. Wer als Nächstes beitritt, bekommt ihn.</translation>
    </message>
    <message>
        <source>A bot plays this seat.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Auf diesem Platz spielt ein Bot.</translation>
    </message>
    <message>
        <source>A bot plays until $name is back.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Ein Bot spielt, bis $name zurück ist.</translation>
    </message>
    <message>
        <source>$name is away. The seat is kept for them.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>$name ist abwesend. Der Platz bleibt reserviert.</translation>
    </message>
    <message>
        <source>$name is at the table.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>$name sitzt am Tisch.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Bot spielen lassen</translation>
    </message>
    <message>
        <source>Play this seat at this machine</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Diesen Platz an diesem Computer spielen</translation>
    </message>
    <message>
        <source>Give the seat to $name</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Den Platz an $name geben</translation>
    </message>
    <message>
        <source>Open the seat to a newcomer</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Den Platz für neue Gäste freigeben</translation>
    </message>
    <message>
        <source>Remove this guest</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Diesen Gast entfernen</translation>
    </message>
    <message>
        <source>Nobody is watching.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Niemand schaut zu.</translation>
    </message>
    <message>
        <source>Deciding now</source>
        <extracomment>ui/table/strip.py</extracomment>
        <translation>Ist dran</translation>
    </message>
    <message>
        <source>Your seat</source>
        <extracomment>ui/table/strip.py</extracomment>
        <translation>Dein Platz</translation>
    </message>
    <message>
        <source>Played by a bot</source>
        <extracomment>ui/table/strip.py</extracomment>
        <translation>Hier spielt ein Bot</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>ui/table/strip.py</extracomment>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>$name (you)</source>
        <extracomment>ui/table/strip.py</extracomment>
        <translation>$name (du)</translation>
    </message>
    <message>
        <source>The seats</source>
        <extracomment>ui/table/strip.py</extracomment>
        <translation>Die Plätze</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Du schaust bei diesem Spiel zu.</translation>
    </message>
    <message>
        <source>What happened</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Was bisher geschah</translation>
    </message>
    <message>
        <source>The table is out of reach. Trying to get back in…</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Der Tisch ist nicht erreichbar. Wir versuchen es weiter&#xa0;…</translation>
    </message>
    <message>
        <source>$name has paused the game.</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>$name hat das Spiel angehalten.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <extracomment>ui/table/menu.py</extracomment>
        <translation>Wieder selbst spielen</translation>
    </message>
    <message>
        <source>This machine cannot check the luck: it came late, or the game was moved or updated.</source>
        <extracomment>ui/table/end.py</extracomment>
        <translation>Dieser Computer kann den Zufall nicht prüfen: Er kam später dazu, oder das Spiel wurde verschoben oder aktualisiert.</translation>
    </message>
    <message>
        <source>Change…</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>Ändern&#xa0;…</translation>
    </message>
    <message>
        <source>$name has come to watch. To let them play, press a seat at the top.</source>
        <extracomment>ui/table/seats.py</extracomment>
        <translation>$name schaut jetzt zu. Soll der Gast mitspielen, drück oben auf einen Platz.</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Ein Bot spielt für dich.</translation>
    </message>
    <message>
        <source>$name is away, and the game is waiting.</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>$name ist abwesend, und das Spiel wartet.</translation>
    </message>
    <message>
        <source>The seat of $name is open, and the game is waiting.</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Der Platz von $name ist frei, und das Spiel wartet.</translation>
    </message>
    <message>
        <source>Wait</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Warten</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>ui/table/table.py</extracomment>
        <translation>Mehr&#xa0;…</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>ui/theme.py</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>ui/theme.py</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>ui/theme.py</extracomment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>ui/theme.py</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Violet</source>
        <extracomment>ui/theme.py</extracomment>
        <translation>Violett</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>ui/theme.py</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Close Lanternwood?</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Lanternwood schließen?</translation>
    </message>
    <message>
        <source>$others and $last</source>
        <extracomment>ui/words.py</extracomment>
        <translation>$others und $last</translation>
    </message>
</context>
</TS>
