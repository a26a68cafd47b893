fault = { CAPITALISE($cause) }.
bad-link = Dieser Link funktioniert nicht: { CAPITALISE($cause) }.

game-is-over = das Spiel ist vorbei
off-board = dieses Feld liegt nicht auf dem Brett
cell-taken = dieses Feld ist besetzt
board-closed = dieses Brett ist geschlossen
wrong-board = spiele auf dem Brett { $board }
board-side = Breite und Höhe eines Bretts müssen zwischen { $least } und { $most } liegen
line-length = eine Reihe ist mindestens { $least } Felder lang und höchstens so lang wie die längere Brettseite
series-length = eine Serie hat 1 bis { $most } Spiele
record-empty = die Zugliste ist leer; sie braucht eine Spielart und Züge, zum Beispiel „classic b2 a1“
record-too-long = die Zugliste ist länger als die erlaubten { $most } Bytes
record-no-rules = die Zugliste beginnt mit einem Zug; schreib zuerst die Spielart, wie in „classic { $cell }“
record-unknown-rules = „{ $text }“ ist keine Spielart: Es gibt { LIST($items, style: "narrow") } sowie Bretter wie 7x4k4
record-bad-rules = „{ $text }“ ist keine Spielart: { CAPITALISE($cause) }
record-not-a-cell = Zug { $number } („{ $text }“) ist nicht lesbar: Ein Feld besteht aus Spaltenbuchstabe und Zeilennummer, zum Beispiel b2
record-illegal = Zug { $number } ({ $cell }) ist nicht erlaubt: { CAPITALISE($cause) }
link-starter = „first“ muss x oder o sein
link-unknown = diese Lektion oder dieses Rätsel gibt es nicht

bad-private-link = Dieser private Link ist unvollständig. Kopiere ihn noch einmal.
long-name = Ein Name darf bis zu { $most } Buchstaben haben.
unprintable = Ein Zeichen darin lässt sich nicht anzeigen.
not-one-symbol = Ein Symbol ist ein einzelner Buchstabe oder ein Emoji.
