open-game = Открыть партию
paste-game = Вставь ссылку, запись или файл партии
analyse = Разобрать
choose-file = Выбрать файл
open-about = Здесь открываются файлы Gomocup .psq и SGF, а ещё ссылки Gomocalc и uttt.ai. Файл можно просто перетащить на страницу.
games-in-file = Партии из последнего файла
show-game = Показать
opened-game =
    { $number }. { $game }, { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
opened-one-of = Это партия { $number } из { $total }. Остальные — под кнопкой «Файл…».
opened-skipped =
    { $count ->
        [1] Запись { $number } пропущена: { $cause }.
       *[other] Пропущено записей: { $count }. Запись { $number }: { $cause }.
    }
opened-in-part = { CAPITALISE($cause) }. Ходы до него сохранены.
opened-renju = Эта партия рэндзю открыта как гомоку, где нет запрещённых ходов.
opened-not-exact = В «ровно пять» играют только на доске 15×15, поэтому здесь побеждают пять и больше.
opened-set-up =
    { $count ->
        [1] Первый знак поставлен заранее, это не ход.
       *[other] Первые знаки ({ $count }) расставлены заранее, поэтому их порядок условный.
    }
opened-cut-short = Файл повреждён или обрывается. Ходы до этого места сохранены.
file-unreadable = Не удалось прочитать этот файл.
not-opened = Не удалось открыть: { $cause }.
file-empty = там пусто
file-too-large = размер больше предела в { $most } МБ
file-too-many =
    там больше { $most } { $most ->
        [one] партии
        [few] партий
        [many] партий
       *[other] партий
    }, а это предел
file-too-deep = глубина вложенности больше предела в { $most }
file-not-a-game = это не файл партии, не запись и не ссылка на партию
file-damaged = данные повреждены ещё до первого хода
file-other-game = это не «пять в ряд», а другая игра
file-no-rules = перед ходами не указаны правила; добавь их, например «gomoku h8 i7»
file-position-only = там есть позиция, но нет ходов, которые к ней привели
move-unreadable = ход { $number } («{ $text }») не удалось прочитать
move-off-board = ход { $number } («{ $text }») сделан за пределами доски
move-out-of-turn = ход { $number } («{ $text }») сделан не в свою очередь или не ставит знак
