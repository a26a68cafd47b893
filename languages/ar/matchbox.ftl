### Donald Michie's matchbox machine, which learns to play.

matchbox = علّم حاسوبًا
matchbox-about = هذه الآلة من عام 1961 مصنوعة من علب كبريت: علبة لكل موقف، وفيها خرز لكل نقلة. تلعب بسحب خرزة. هل تغلبها؟
matchbox-drew = سحبت خرزة النقلة: { $place }. كان لهذه النقلة { $count } من { $total } في العلبة.
matchbox-won = فازت، فتنال كل نقلة لعبتها ثلاث خرزات أخرى. ستختارها أكثر.
matchbox-drawn = تعادل، فتنال كل نقلة لعبتها خرزة أخرى.
matchbox-lost = خسرت، فتفقد كل نقلة لعبتها خرزة. ستختارها أقل.
matchbox-games = المباريات التي تعلّمت منها: { $count }
matchbox-progress = المباريات: { $count }. خسرت { $losses } من أول { $total }، و{ $number } من آخر { $total }.
matchbox-graph = الخسائر أثناء التعلّم
matchbox-boxes = علب الكبريت
matchbox-box = الخرز في هذه العلبة: { LIST($items) }
matchbox-beads = { $place }: { $count }
practise = درّبها
forget = امسح ذاكرتها
forget-title = مسح كل ما تعلّمته؟
forget-about = تعود العلب كما بدأت، وتلعب الآلة عشوائيًا من جديد.
forget-confirm = نعم، امسح
