fault = { $cause }。
bad-link = 这个链接用不了：{ $cause }。

game-is-over = 这局已经结束了
off-board = 棋盘上没有这一格
cell-taken = 这一格已经有棋子了
board-closed = 这个棋盘已经关闭了
wrong-board = 要下在{ $board }棋盘里
board-side = 棋盘的宽和高要在{ $least }到{ $most }格之间
line-length = 连子数最少是{ $least }，最多不能超过棋盘长边的格数
series-length = 系列赛可以有1到{ $most }局
record-empty = 棋谱是空的；应该写上规则名和每一步棋，比如“classic b2 a1”
record-too-long = 棋谱太长，超过了{ $most }字节的上限
record-no-rules = 棋谱开头缺少规则名；请先写规则名，比如“classic { $cell }”
record-unknown-rules = “{ $text }”不是规则名：可以用{ LIST($items, style: "narrow") }，或者7x4k4这样的棋盘
record-bad-rules = “{ $text }”不是可用的规则：{ $cause }
record-not-a-cell = 第{ $number }步（“{ $text }”）读不出来：位置要写成列的字母加行的数字，比如b2
record-illegal = 第{ $number }步（{ $cell }）不能下：{ $cause }
link-starter = “first”只能是x或o
link-unknown = 没有这一课或这道题

bad-private-link = 这个私密链接不完整，请重新复制。
long-name = 名字最多{ $most }个字。
unprintable = 里面有显示不了的字符。
not-one-symbol = 棋子只能用一个字、一个字母或一个表情。
