language-name = العربية
language-direction = rtl
description = لعبة إكس أو للاعبَين، أو ضد الحاسوب، أو مع صديق عبر رابط.
needs-javascript = تحتاج اللعبة إلى JavaScript، وهي معطلة في هذا المتصفح.
needs-webassembly = تحتاج اللعبة إلى WebAssembly، وهي غير متوفرة أو معطلة في هذا المتصفح.
could-not-load = تعذر تحميل اللعبة. تحقق من الاتصال، ثم أعد تحميل الصفحة.
