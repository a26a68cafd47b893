### This is a machine translation. No native speaker has checked it.
###
### Glossary:
### mark = علامة
### cell = خانة
### board = لوحة
### line = خط
### game = لعبة
### series = سلسلة
### move = حركة
### fork = شوكة
### threat = تهديد
### draw = تعادل
### seat = مقعد
### invite = دعوة

language-name = العربية
language-direction = rtl
description = لعبة إكس-أو للاعبَين، أو ضد الحاسوب، أو مع صديق عبر رابط.
needs-javascript = تحتاج Noughts إلى JavaScript، وهي معطلة في هذا المتصفح.
needs-webassembly = تحتاج Noughts إلى WebAssembly، وهي غير متوفرة أو معطلة في هذا المتصفح.
could-not-load = تعذر تحميل Noughts. تحقق من الاتصال، ثم أعد تحميل الصفحة.
