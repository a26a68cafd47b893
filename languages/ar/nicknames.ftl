### What the members of a group are called.

nickname =
    { $kind ->
        [owl] البومة الحكيمة
        [panda] الباندا الجريء
        [fox] الثعلب السريع
        [bee] النحلة النشيطة
        [turtle] السلحفاة الهادئة
        [whale] الحوت الطيب
        [lion] الأسد الشجاع
        [penguin] البطريق الأنيق
        [frog] الضفدع المرح
        [hedgehog] القنفذ المرتب
        [octopus] الأخطبوط البارع
        [tiger] النمر القوي
        [koala] الكوالا الوديع
        [rabbit] الأرنب الرشيق
        [bear] الدب اللطيف
        [dolphin] الدلفين الذكي
        [giraffe] الزرافة الشامخة
        [zebra] الزيبرا المرح
        [horse] الحصان الأصيل
        [unicorn] الحصان السحري
        [dragon] التنين المقدام
        [wolf] الذئب الوفي
        [cat] القطة الذكية
        [hamster] الهامستر السعيد
        [chick] الكتكوت المشرق
        [duck] البطة المحظوظة
        [eagle] النسر المحلق
        [swan] البجعة الرقيقة
        [parrot] الببغاء الفصيح
        [peacock] الطاووس الزاهي
        [flamingo] الفلامنغو الوردي
        [butterfly] الفراشة الجميلة
        [ladybird] دعسوقة الحظ
        [crab] سلطعون البحر
        [fish] السمكة اللامعة
        [shark] القرش المبتسم
        [otter] ثعلب الماء المرح
        [squirrel] السنجاب القافز
        [deer] الغزال العدّاء
        [kangaroo] الكنغر الوثاب
        [llama] اللاما الودودة
        [leopard] الفهد الخاطف
        [raccoon] الراكون الظريف
        [badger] الغرير الصبور
        [crocodile] التمساح الفطن
        [dinosaur] الديناصور الخارق
        [ant] النملة المجتهدة
       *[dove] الحمامة المسالمة
    }
nickname-numbered = { $nickname } { $number }
