fault = { CAPITALISE($cause) }.
bad-link = Эта ссылка не работает: { $cause }.
game-is-over = партия окончена
off-board = такой клетки на доске нет
cell-taken = эта клетка занята
board-closed = эта доска закрыта
wrong-board = ходить нужно на доске { $board }
board-side = ширина и высота доски — от { $least } до { $most }
line-length = длина линии — от { $least } до длины большей стороны доски
series-length =
    в серии может быть от 1 до { $most } { $most ->
        [one] партии
        [few] партий
        [many] партий
       *[other] партий
    }
record-empty = запись пуста; в ней должны быть название правил и ходы, например «classic b2 a1»
record-too-long =
    запись длиннее предела в { $most } { $most ->
        [one] байт
        [few] байта
        [many] байт
       *[other] байта
    }
record-no-rules = запись начинается с хода; сначала укажи правила, например «classic { $cell }»
record-unknown-rules = правил «{ $text }» нет: есть { LIST($items, style: "narrow") } и доски вроде 7x4k4
record-bad-rules = правил «{ $text }» нет: { $cause }
record-not-a-cell = ход { $number } («{ $text }») не удалось прочитать: клетка — это буква столбца и номер ряда, например b2
record-illegal = ход { $number } ({ $cell }) невозможен: { $cause }
link-starter = в «first» должно быть x или o
link-unknown = такого урока или задачи нет
bad-private-link = Личная ссылка неполная. Скопируй её ещё раз.
long-name =
    В имени может быть до { $most } { $most ->
        [one] буквы
        [few] букв
        [many] букв
       *[other] букв
    }.
unprintable = Здесь есть символ, который нельзя показать.
not-one-symbol = Знак — это одна буква или один эмодзи.
