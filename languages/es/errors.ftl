fault = { CAPITALISE($cause) }.
bad-link = Ese enlace no funciona: { $cause }.
game-is-over = la partida ya terminó
off-board = esa casilla no está en el tablero
cell-taken = esa casilla está ocupada
board-closed = ese tablero está cerrado
wrong-board =
    hay que jugar en el tablero { $board-is ->
        [centre] central
       *[other] de { $board }
    }
board-side = el ancho y el alto de un tablero van de { $least } a { $most }
line-length = el largo de una línea va desde { $least } hasta lo que mida el lado mayor del tablero
series-length = una serie tiene de 1 a { $most } partidas
record-empty = el registro está vacío; debe tener un tipo de juego y sus jugadas, como “classic b2 a1”
record-too-long = el registro supera el límite de { $most } bytes
record-no-rules = el registro empieza por una jugada; pon antes el tipo de juego, como en “classic { $cell }”
record-unknown-rules = “{ $text }” no es un tipo de juego: los tipos son { LIST($items, style: "narrow") }, además de tableros como 7x4k4
record-bad-rules = “{ $text }” no es un tipo de juego: { $cause }
record-not-a-cell = no se puede leer la jugada { $number } (“{ $text }”): una casilla es una letra de columna y un número de fila, como b2
record-illegal = la jugada { $number } ({ $cell }) no vale: { $cause }
link-starter = “first” debe ser “x” u “o”
link-unknown = esa lección o ese reto no existe
bad-private-link = Ese enlace privado está incompleto. Cópialo otra vez.
long-name = Un nombre puede tener hasta { $most } letras.
unprintable = Hay un carácter que no se puede mostrar.
not-one-symbol = Un símbolo es una sola letra o un solo emoji.
