coach-waits = Тренер подождёт, пока закончится твоя онлайн-партия.
top-row = верхний ряд
middle-row = средний ряд
bottom-row = нижний ряд
left-column = левый столбец
middle-column = средний столбец
right-column = правый столбец
diagonal-from-left = диагональ из левого верхнего угла
diagonal-from-right = диагональ из правого верхнего угла
line-of-boards = линию из трёх досок
line-between = линию от { $from } до { $to }
hint-thinking = Ищем хороший ход…
hint-win = Этим ходом можно выиграть.
hint-finish = Ты можешь собрать { $line }.
hint-only-move = Здесь только один ход.
hint-block = { $mark } вот-вот соберёт { $line }.
hint-second-threat =
    У { $mark-is ->
        [triangle] Треугольника
        [square] Квадрата
        [star] Звезды
        [heart] Сердца
       *[other] { $mark }
    } есть и вторая угроза, а закрыть можно только одну.
hint-fork = Ты можешь создать сразу две угрозы — поставить вилку.
hint-win-next =
    Один ход — и следующим ты выиграешь, как бы ни { $mark-is ->
        [star] ответила
        [heart] ответило
       *[other] ответил
    } { $mark }.
hint-stop-fork = Осторожно: ошибёшься — и { $mark } поставит вилку.
hint-forced-win = У тебя есть верная победа.
hint-threat = Ты можешь пригрозить, что соберёшь { $line }.
hint-four = Ты можешь построить четвёрку, и сопернику ({ $mark }) придётся её закрыть.
hint-open-threes =
    Ты можешь построить { $count ->
        [1] открытую тройку
        [one] сразу { $count } открытую тройку
        [few] сразу { $count } открытые тройки
        [many] сразу { $count } открытых троек
       *[other] сразу { $count } открытой тройки
    }.
hint-open-lines =
    Ты можешь построить { $count ->
        [1] линию, открытую с двух сторон
        [one] сразу { $count } открытую линию
        [few] сразу { $count } открытые линии
        [many] сразу { $count } открытых линий
       *[other] сразу { $count } открытой линии
    }.
hint-four-three = Ты можешь построить сразу четвёрку и открытую тройку.
hint-threat-and-line = Ты можешь создать сразу угрозу и открытую линию.
hint-block-three =
    У { $mark-is ->
        [triangle] Треугольника
        [square] Квадрата
        [star] Звезды
        [heart] Сердца
       *[other] { $mark }
    } открытая тройка. Её нужно закрыть прямо сейчас.
hint-block-open-line =
    У { $mark-is ->
        [triangle] Треугольника
        [square] Квадрата
        [star] Звезды
        [heart] Сердца
       *[other] { $mark }
    } открытая линия. Её нужно закрыть прямо сейчас.
hint-build = Продолжи линию, которую ещё можно собрать.
hint-spoil = Перекрой линию, которую строит { $mark }.
hint-most-lines = Займи клетку, через которую проходит больше всего свободных линий.
hint-avoid-loss = Осторожно: пойдёшь в зачёркнутую клетку — и { $mark } получит верную победу.
hint-avoid-crossed = Не ходи в зачёркнутые клетки.
hint-any-move = Здесь ни один ход не проигрывает. Ходи куда хочешь.
hint-lost = { $mark } может выиграть наверняка, но может и ошибиться.
hint-no-lines = Собрать линию уже никто не сможет.
hint-keep-apart = Старайся не ставить свои знаки на одну линию.
hint-avoid-count =
    Осторожно: если закрыть доску { $board }, партия закончится, а досок больше у { $mark-is ->
        [triangle] Треугольника
        [square] Квадрата
        [star] Звезды
        [heart] Сердца
       *[other] { $mark }
    }.
hint-send-to =
    Можно отправить { $mark-is ->
        [star] Звезду
       *[other] { $mark }
    } на доску { $board }: там { $mark } ещё не стоит.
hint-own-vanishes = Твой знак { $place } исчезнет, так что не рассчитывай на него.
hint-other-vanishes = { $mark } { $place } скоро исчезнет, так что не бойся этого знака.
hint-avoid-line = Осторожно: не собери свою линию.
hint-win-board = Ты можешь выиграть доску { $board }.
hint-avoid-board = Не отправляй соперника на доску { $board }: { $mark } может её выиграть.
hint-no-idea = Простой идеи здесь нет. Нажми «Совет» ещё раз — и увидишь ход компьютера.
hint-choice = Так сыграл бы компьютер.
hint-play = Сделай ход { $place }.
cell-crossed-out = зачёркнута
cell-on-drawn-line = на отмеченной линии
evaluation-wins = Победа
evaluation-wins-in = Победа за { $count }
evaluation-draws = Ничья
evaluation-loses = Провал
evaluation-loses-in = Провал за { $count }
evaluation-about = около { $percent }%
evaluation-wins-brief = +
evaluation-draws-brief = =
evaluation-loses-brief = −

hint-disc-wins = Ты можешь выиграть одной фишкой.
hint-block-column = { $mark } может выиграть следующей фишкой. Закрой этот столбец.
hint-double-threat = Ты можешь создать угрозы сразу в двух столбцах — поставить вилку.
hint-stacked = Создай две угрозы, одну над другой. Если { $mark } закроет нижнюю, ты выиграешь сверху.
hint-stop-double-threat = Осторожно: { $mark } готовит вилку.
hint-run = Угрожай каждой фишкой, и { $mark } не успеет закрыть всё.
hint-avoid-under = Не бросай фишку прямо под клетку, в которой выиграет { $mark }.
hint-avoid-waste = Не бросай фишку прямо под свою победную клетку: { $mark } её закроет.
hint-odd-row = Создай победную клетку в нечётном ряду. Если другие столбцы заполнятся, { $mark } придётся ходить под неё.
hint-even-row = Создай победную клетку в чётном ряду. Если другие столбцы заполнятся, { $mark } придётся ходить под неё.
hint-wait = Выжидай и не ходи прямо под { $cell }. У { $mark } безопасные ходы кончатся раньше.
hint-centre = Брось фишку в середину. Там проходит больше линий.
hint-only-column-wins = У тебя есть верная победа, но только в одном столбце.
hint-only-column-draws = Ничью сохраняет только один столбец.
hint-columns-lose = Осторожно: пойдёшь в зачёркнутый столбец — и { $mark } получит верную победу.
hint-avoid-columns = Не ходи в зачёркнутые столбцы.
hint-drop = Ходи в столбец { $text }.
