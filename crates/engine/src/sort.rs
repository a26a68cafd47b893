/// Sorts the lowest rank first, leaving equals in their order. With one type of key, all callers share one copy
/// of the sort, which is large and slow to compile.
pub(crate) fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> i32) {
    items.sort_by_cached_key(rank);
}
