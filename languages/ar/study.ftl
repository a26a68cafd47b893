### The list of things to learn, reviews, exploring and puzzles.

lessons = الدروس: خمس دقائق كي لا تخسر أبدًا
puzzles = الألغاز
daily-puzzle = لغز اليوم
done = تم
study = دراسة
explore-board = استكشف هذه اللوحة
game-tree = شجرة اللعبة
review-game = راجع هذه اللعبة
paste-game = أو الصق رابطًا أو سجل لعبة
previous = السابق
next = التالي
try-from-here = جرّب مجددًا من هنا
no-moves = ليس في هذه اللعبة حركات لمراجعتها.
reviewing = هذه مراجعة. استخدم «السابق» و«التالي»، أو جرّب مجددًا من هنا.
retrying = تكمل اللعب ضد الحاسوب. هذه اللعبة لا تُحسب في النتيجة.
review-progress = الحركات التي روجعت
review-graph = رسم بياني لفرص { $mark }، حركة بعد حركة. المتصل مؤكد، والمنقط تقديري.
before-moves = قبل الحركة الأولى (عدد الحركات: { $total })
move-of = الحركة { $number } من { $total }
judging = أفحص كل حركة…
unjudged = توقفت المراجعة قبل هذه الحركة.
summary-stopped = توقفت المراجعة قبل النهاية. تابع الحركات بزر «التالي».
summary-turned = انقلبت اللعبة عند الحركة { $number }. تابع بزر «التالي».
summary-probably-turned = يبدو أن اللعبة انقلبت عند الحركة { $number }. تابع بزر «التالي».
summary-no-mistake = لم يظهر خطأ واضح. تابع بزر «التالي».
summary-no-change = لم تغير أي حركة النتيجة. تابع بزر «التالي».
verdict-plain =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }
verdict-decisive =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }: الحركة الخاسرة
verdict-losing =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }: حركة خاسرة
verdict-missed-win =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }: فوز ضائع
verdict-gave-up-win =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }: ضاع بها فوز مؤكد
verdict-probably-decisive =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }: نقطة التحول على الأرجح
verdict-probably-mistake =
    { $mark-is ->
        [star] لعبت
       *[other] لعب
    } { $mark } في { $place }: خطأ على الأرجح
outlook-over = بهذا تنتهي اللعبة.
outlook-estimate = تُقدَّر فرص { $mark } بنحو { $percent }%.
outlook-wins = بإمكان { $mark } ضمان الفوز.
outlook-wins-in =
    { $count ->
        [zero] بإمكان { $mark } ضمان الفوز الآن.
        [one] بإمكان { $mark } ضمان الفوز في حركة واحدة.
        [two] بإمكان { $mark } ضمان الفوز في حركتين.
        [few] بإمكان { $mark } ضمان الفوز في { $count } حركات.
        [many] بإمكان { $mark } ضمان الفوز في { $count } حركة.
       *[other] بإمكان { $mark } ضمان الفوز في { $count } حركة.
    }
outlook-wins-now = بإمكان { $mark } الفوز الآن.
outlook-draw = مع أفضل لعب، النتيجة تعادل.
better-wins = كان الأفضل اللعب في { $place }: فهذا يحقق الفوز فورًا.
better-blocks = كان الأفضل اللعب في { $place }: فهذا يصد التهديد في { $line }.
better-forks = كان الأفضل اللعب في { $place }: فهذا يصنع تهديدين معًا.
better-wins-next = كان الأفضل اللعب في { $place }: فهذا يحقق الفوز في الدور التالي.
better-stops-fork = كان الأفضل اللعب في { $place }: فهذا يمنع شوكة.
better-avoids-line = كان الأفضل اللعب في { $place }: فهذا لا يكمل خطًا.
better-wins-board = كان الأفضل اللعب في { $place }: فهذا يحقق الفوز بلوحة { $board }.
better-keeps-boards = كان الأفضل اللعب في { $place }: فهذا لا يمنح المنافس أي لوحة.
better-keeps-win = كان الأفضل اللعب في { $place }: فهذا يحافظ على الفوز.
better-keeps-draw = كان الأفضل اللعب في { $place }: فهذا يحافظ على التعادل.
better-choice = كان الأفضل اللعب في { $place }: فهذا اختيار الحاسوب.
explore = استكشف
show-board = اعرض اللوحة
explore-over = انتهت اللعبة. تراجع لتجرب حركة أخرى.
explore-thinking = أحسب نتيجة كل حركة…
explore-proved = تُظهر كل خانة نتيجة { $mark } بعد اللعب فيها، إذا لعب الطرفان أفضل لعب.
explore-estimated = الأرقام المائلة تقدير لفرص { $mark } من 100. أما الفوز والتعادل والخسارة (ف، ت، خ) فنتائج مؤكدة.
tree-about = كل الطرق التي قد تسير بها اللعبة. الأوضاع المتناظرة مجموعة معًا.
tree-games =
    { $count ->
        [zero] { NUMBER($count, useGrouping: "auto") } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { NUMBER($count, useGrouping: "auto") } ألعاب
        [many] { NUMBER($count, useGrouping: "auto") } لعبة
       *[other] { NUMBER($count, useGrouping: "auto") } لعبة
    }
tree-results = فوز { $first } في { NUMBER($wins, useGrouping: "auto") }، تعادل في { NUMBER($draws, useGrouping: "auto") }، فوز { $second } في { NUMBER($losses, useGrouping: "auto") }
tree-branch = { $place }
tree-twins = { $place } ×{ $count }
go-on = تابع
skip = تخطَّ
lesson-title = { $lesson } ({ $number } من { $total })
puzzle-title = اللغز { $number }: { $game }
daily-title = لغز اليوم: { $game }
puzzle-brief =
    { $count ->
        [zero] أنت X. حقق الفوز.
        [one] أنت X. حقق الفوز في حركة واحدة.
        [two] أنت X. حقق الفوز في حركتين.
        [few] أنت X. حقق الفوز في { $count } حركات.
        [many] أنت X. حقق الفوز في { $count } حركة.
       *[other] أنت X. حقق الفوز في { $count } حركة.
    }
puzzle-solved = حللت اللغز. ما كان لأي دفاع أن يصمد أطول.
puzzle-failed = هذه الحركة لا تضمن الفوز. انظر مرة أخرى.
generating = أجهز لغزًا…
marking = دعنا نرَ…
playing-out = شاهد ما سيحدث…
well-done = أحسنت!
not-quite = ليس تمامًا
wait-a-moment = انتظر لحظة.
press-continue = لقد وجدت الحل. اضغط «تابع».
press-try-again = اضغط «جرّب مجددًا».
