//! A game's moves, and the branches that have been tried from them.

use std::iter::successors;

use noughts_rules::{Cell, Game};

/// Past either, a new move is refused. The longest game has 10,000 moves.
pub const MAX_MOVES: usize = 20_000;
pub const MAX_BRANCHES: usize = 500;

/// The game's start. Every other node is a move, numbered in the order that it was added.
pub const ROOT: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// With no moves.
    start: Game,
    nodes: Vec<Node>,
    branches: usize,
    /// The game's last move. Whatever is played after it is a branch. Where there is none, moves make the game.
    end: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The node before, and the cell that was played there.
    pub from: Option<(usize, Cell)>,
    pub ply: usize,
    /// How its line goes on, and the other moves that have been tried instead.
    pub next: Option<usize>,
    pub others: Vec<usize>,
}

impl Tree {
    pub fn new(game: &Game, has_ended: bool) -> Self {
        let mut tree = Self { start: game.restarted(), nodes: vec![Node::default()], branches: 0, end: None };
        tree.end = tree.add(ROOT, game.moves()).filter(|&last| has_ended || last != ROOT);
        tree
    }

    pub fn node(&self, node: usize) -> &Node {
        &self.nodes[node]
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// The node that these moves lead to from `start`, adding those that are new. They must be legal.
    pub fn add(&mut self, start: usize, cells: &[Cell]) -> Option<usize> {
        cells.iter().try_fold(start, |parent, &cell| {
            let is_it = |&child: &usize| self.nodes[child].from == Some((parent, cell));
            let known = self.children(parent).find(is_it);
            known.or_else(|| self.add_child(parent, cell))
        })
    }

    fn add_child(&mut self, parent: usize, cell: Cell) -> Option<usize> {
        let (child, goes_on) = (self.nodes.len(), self.nodes[parent].next.is_none() && self.end != Some(parent));
        if child > MAX_MOVES || (!goes_on && self.branches == MAX_BRANCHES) {
            return None;
        }
        if goes_on {
            self.nodes[parent].next = Some(child);
        } else {
            self.nodes[parent].others.push(child);
            self.branches += 1;
        }
        self.nodes.push(Node { from: Some((parent, cell)), ply: self.nodes[parent].ply + 1, ..Node::default() });
        Some(child)
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.nodes[node].next.into_iter().chain(self.nodes[node].others.iter().copied())
    }

    /// This node and the rest of its line. From the root, that is the game itself, with each node at its ply.
    pub fn line(&self, node: usize) -> Vec<usize> {
        successors(Some(node), |&node| self.nodes[node].next).collect()
    }

    pub fn end_of_line(&self, node: usize) -> usize {
        self.line(node).pop().unwrap_or(node)
    }

    /// From the root to this node, with each node at its ply.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let mut path: Vec<usize> = successors(Some(node), |&node| Some(self.nodes[node].from?.0)).collect();
        path.reverse();
        path
    }

    /// The game up to the end of each line, its own included, in the order that they were added.
    pub fn lines(&self) -> impl Iterator<Item = Game> {
        (1..self.count()).filter(|&node| self.nodes[node].next.is_none()).map(|end| self.game(end))
    }

    pub fn cells(&self, nodes: &[usize]) -> impl Iterator<Item = Cell> {
        nodes.iter().filter_map(|&node| Some(self.nodes[node].from?.1))
    }

    pub fn game(&self, node: usize) -> Game {
        let mut game = self.start.clone();
        // They were legal the first time.
        let _ = self.cells(&self.path(node)).try_for_each(|cell| game.play(cell));
        game
    }
}
