### Hints, reviews and puzzles, in a child's words. In a hint, $mark is the opponent's.

coach-waits = The coach waits until your online game is over.

## Each of these can be the $line of a message.

top-row = the top row
middle-row = the middle row
bottom-row = the bottom row
left-column = the left column
middle-column = the middle column
right-column = the right column
diagonal-from-left = the diagonal from the top left
diagonal-from-right = the diagonal from the top right
line-of-boards = three boards in a row
line-between = the line from { $from } to { $to }

## Hints

hint-thinking = Looking for a hint…
hint-win = You can win with this move.
hint-finish = You can finish { $line }.
hint-only-move = There is only one move.
hint-block = { $mark } threatens { $line }.
hint-fork = You can make two threats at once: a fork.
hint-win-next = One move wins next turn, whatever { $mark } does.
hint-stop-fork = Careful: some moves let { $mark } make two threats at once.
hint-own-vanishes = Your { $place } mark will vanish, so do not count on it.
hint-other-vanishes = { $mark }’s { $place } mark will vanish, so do not fear it.
hint-avoid-line = Careful: do not finish a line of your own.
hint-win-board = You can win the { $board } board.
hint-avoid-board = Do not send { $mark } to the { $board } board: { $mark } could win it.
hint-no-idea = No simple idea here. Press Hint again for the computer’s choice.
hint-choice = This is the computer’s choice.
hint-play = Play { $place }.

## What a move is worth, written on its cell.

worth-wins = Wins
worth-wins-in = Wins in { $count }
worth-draws = Draw
worth-loses = Loses
worth-loses-in = Loses in { $count }
worth-about = about { $percent }%
# One letter each, for a small cell.
worth-wins-brief = W
worth-draws-brief = D
worth-loses-brief = L
