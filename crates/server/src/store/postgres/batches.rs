//! Requests that arrive while a statement is running share the next one. A lone request waits for nothing.

use tokio::sync::{mpsc, oneshot};

use super::Failure;

/// Bounds the time that one statement takes.
pub(crate) const MAX_BATCH: usize = 500;

type Reply<A> = oneshot::Sender<Result<A, Failure>>;

/// Each open room waits for one answer at a time, which bounds the queue.
pub(super) struct Batches<Q, A>(mpsc::UnboundedSender<(Q, Reply<A>)>);

impl<Q: Send + 'static, A: Send + 'static> Batches<Q, A> {
    /// `run` gives an answer to each request, in order.
    pub fn start<F>(run: impl Fn(Vec<Q>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<A>, Failure>> + Send,
    {
        let (requests, mut queue) = mpsc::unbounded_channel::<(Q, Reply<A>)>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let (requests, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                match run(requests).await {
                    Ok(answers) => std::iter::zip(replies, answers).for_each(|(to, answer)| drop(to.send(Ok(answer)))),
                    Err(failure) => {
                        // Those behind have waited long enough.
                        let behind = std::iter::from_fn(|| queue.try_recv().ok()).map(|(_, reply)| reply);
                        replies.into_iter().chain(behind).for_each(|to| drop(to.send(Err(failure.clone()))));
                    }
                }
            }
        });
        Self(requests)
    }

    pub async fn ask(&self, request: Q) -> Result<A, Failure> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send((request, reply));
        answer.await.unwrap_or_else(|_| Err(Failure::new("a statement gave too few rows")))
    }
}
