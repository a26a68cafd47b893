### The list of things to learn, reviews, exploring and puzzles.

lessons = Lessons: five minutes to never losing
puzzles = Puzzles
daily-puzzle = Daily puzzle
done = done
study = Study
explore-board = Explore this board
game-tree = Game tree
review-game = Review this game
paste-game = Or paste a link or a record

## A review

previous = Previous
next = Next
try-from-here = Try again from here
no-moves = That game has no moves to review.
reviewing = This is a review. Use Previous and Next, or try again from here.
retrying = Playing on against the computer. This game is not scored.
review-progress = Moves reviewed
review-graph = Graph of { $mark }’s chances, move by move. Solid is proved and dotted is estimated.
before-moves =
    { $total ->
        [one] Before the first of { $total } move
       *[other] Before the first of { $total } moves
    }
move-of = Move { $number } of { $total }
judging = Looking at each move…
unjudged = The review was stopped before this move.
summary-stopped = Stopped before the end. Step through the moves with Next.
summary-turned = The game turned on move { $number }. Step through with Next.
summary-probably-turned = The game probably turned on move { $number }. Step through with Next.
summary-no-mistake = No clear mistake was found. Step through with Next.
summary-no-change = No move changed the result. Step through with Next.

verdict-plain = { $mark } played { $place }
verdict-decisive = { $mark } played { $place }: the losing move
verdict-losing = { $mark } played { $place }: a losing move
verdict-missed-win = { $mark } played { $place }: a missed win
verdict-gave-up-win = { $mark } played { $place }: it gives up a proved win
verdict-probably-decisive = { $mark } played { $place }: probably the turning point
verdict-probably-mistake = { $mark } played { $place }: probably a mistake

outlook-over = That ends the game.
outlook-estimate = By estimate, { $mark }’s chances are { $percent }%.
outlook-wins = { $mark } can force a win.
outlook-wins-in =
    { $count ->
        [one] { $mark } can force a win in { $count } move.
       *[other] { $mark } can force a win in { $count } moves.
    }
outlook-wins-now = { $mark } can now win.
outlook-draw = With best play it is a draw.

better-wins = Better was { $place }: it wins at once.
better-blocks = Better was { $place }: it blocks { $line }.
better-forks = Better was { $place }: it makes two threats at once.
better-wins-next = Better was { $place }: it wins next turn.
better-stops-fork = Better was { $place }: it stops a fork.
better-avoids-line = Better was { $place }: it does not finish a line.
better-wins-board = Better was { $place }: it wins the { $board } board.
better-keeps-boards = Better was { $place }: it gives no board away.
better-keeps-win = Better was { $place }: it keeps the win.
better-keeps-draw = Better was { $place }: it keeps the draw.
better-choice = Better was { $place }: the computer’s choice.

## Exploring

explore = Explore
show-board = Show the board
explore-over = The game is over. Undo to try another move.
explore-thinking = Working out each move…
explore-proved = Each cell shows what it leads to for { $mark }, if both sides play their best.
explore-estimated = Slanted numbers estimate { $mark }’s chances out of 100. Wins, draws and losses (W, D, L) are proved.
tree-about = Every way that the game can go. Mirror images are folded together.
tree-games =
    { $count ->
        [one] { $count } game
       *[other] { NUMBER($count, useGrouping: "auto") } games
    }
# $first and $second are the two marks.
tree-results = { $first } wins { NUMBER($wins, useGrouping: "auto") }, drawn { NUMBER($draws, useGrouping: "auto") }, { $second } wins { NUMBER($losses, useGrouping: "auto") }
tree-branch = { CAPITALISE($place) }
tree-twins = { CAPITALISE($place) } ×{ $count }

## Lessons and puzzles

go-on = Continue
skip = Skip
lesson-title = { $lesson } ({ $number } of { $total })
puzzle-title = { $game } puzzle { $number }
daily-title = Daily puzzle: { $game }
puzzle-brief =
    { $count ->
        [one] You are X. Win in { $count } move.
       *[other] You are X. Win in { $count } moves.
    }
puzzle-solved = Solved. No defence could have lasted longer.
puzzle-failed = That move does not force the win. Have another look.
generating = Making a puzzle…
marking = Let’s see…
playing-out = Watch what follows…
well-done = Well done!
not-quite = Not quite
wait-a-moment = Wait a moment.
press-continue = You have solved this one. Press Continue.
press-try-again = Press Try again.
