fault = { $cause }。
bad-link = このリンクは使えません。{ $cause }。

game-is-over = ゲームはもう終わっています
off-board = そのマスはボードにありません
cell-taken = そのマスはもううまっています
board-closed = そのボードはとじています
wrong-board = { $board }のボードにおいてください
board-side = ボードのたてとよこは、{ $least }から{ $most }マスまでです
line-length = ならべる数は、{ $least }からボードの長いほうのマスの数までです
series-length = シリーズは1回から{ $most }回までです
record-empty = 記録がからっぽです。「classic b2 a1」のように、ルール名と手を書いてください
record-too-long = 記録が長すぎます。{ $most }バイトまでです
record-no-rules = 記録が手から始まっています。「classic { $cell }」のように、ルール名を先に書いてください
record-unknown-rules = 「{ $text }」というルールはありません。使えるのは{ LIST($items, style: "narrow") }と、7x4k4のようなボードです
record-bad-rules = 「{ $text }」はルールとして使えません。{ $cause }
record-not-a-cell = { $number }手目（「{ $text }」）が読めません。マスはb2のように、アルファベットと数字で書きます
record-illegal = { $number }手目（{ $cell }）はおけません。{ $cause }
link-starter = 「first」はxかoにしてください
link-unknown = そのレッスンやパズルはありません

bad-private-link = ひみつのリンクが、とちゅうで切れています。もう一度コピーしてください。
long-name = 名前は{ $most }文字までです。
unprintable = 画面に出せない文字が入っています。
not-one-symbol = マークにできるのは、文字1つか絵文字1つです。
